// Timers, requests and sockets that do only what a test tells them to.

const settle = () => new Promise((resolve) => setImmediate(resolve));

class FakeSocket {
  /** @type {WebSocket["onmessage"]} */
  onmessage = null;
  /** @type {WebSocket["onclose"]} */
  onclose = null;
  /** @type {unknown[]} */
  sent = [];
  isClosed = false;

  /** @param {string} url */
  constructor(url) {
    this.url = url;
  }

  /** @param {unknown} message */
  send(message) {
    this.sent.push(message);
  }

  close() {
    this.isClosed = true;
  }

  /** @param {string} data */
  receive(data) {
    if (this.onmessage) Reflect.apply(this.onmessage, this, [{ data }]);
  }

  drop() {
    if (this.onclose) Reflect.apply(this.onclose, this, [{}]);
  }
}

/**
 * @typedef {object} FakeRequest
 * @property {string} url
 * @property {RequestInit} options
 * @property {(status: number, text?: string, headers?: HeadersInit) => Promise<unknown>} answer
 * @property {() => Promise<unknown>} fail
 */

export function fakeBrowser() {
  /** @type {Map<number, { at: number, work: TimerHandler }>} */
  const timers = new Map();
  /** @type {FakeRequest[]} */
  const requests = [];
  /** @type {FakeSocket[]} */
  const sockets = [];
  let [now, lastTimer] = [0, 0];

  return {
    requests,
    sockets,
    now: () => now,

    /** @type {Window["setTimeout"]} */
    setTimeout(work, ms = 0) {
      timers.set(++lastTimer, { at: now + ms, work });
      return lastTimer;
    },

    /** @type {Window["clearTimeout"]} */
    clearTimeout(id = 0) {
      timers.delete(id);
    },

    /** @param {number} ms */
    async pass(ms) {
      const end = now + ms;
      for (;;) {
        await settle();
        const [next] = [...timers].filter(([, { at }]) => at <= end).sort(([, a], [, b]) => a.at - b.at);
        if (!next) break;
        const [id, { at, work }] = next;
        timers.delete(id);
        now = at;
        if (typeof work === "function") work();
      }
      now = end;
    },

    /** @type {Window["fetch"]} */
    fetch: (url, options = {}) =>
      new Promise((resolve, reject) => {
        options.signal?.addEventListener("abort", () => reject(options.signal?.reason));
        requests.push({
          url: String(url),
          options,
          answer(status, text, headers) {
            resolve(Object.assign(new Response(null, { status, headers }), { text: async () => text ?? "" }));
            return settle();
          },
          fail() {
            reject(new TypeError("Failed to fetch"));
            return settle();
          },
        });
      }),

    WebSocket: class extends FakeSocket {
      /** @param {string} url */
      constructor(url) {
        super(url);
        sockets.push(this);
      }
    },
  };
}
