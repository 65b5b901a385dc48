// A socket that reconnects by itself, and polling for as long as there is none. It touches no page.

import { isOurs, request } from "../http.js";

const HEARTBEAT_MS = 8000;
const PATIENCE_MS = 4000;
const WAKING_PATIENCE_MS = 800;
const FRAME_DUE_MS = 300;
const POLL_MS = 1500;

/** @typedef {"live" | "polling" | "offline" | "unavailable" | "outdated"} State */
/** @typedef {Pick<WebSocket, "send" | "close" | "onmessage" | "onclose">} Socket */
/**
 * @typedef {object} Page
 * @property {() => string} socketUrl
 * @property {() => string} pollUrl
 * @property {() => boolean} isHidden
 * @property {(state: State, reason?: string) => void} onState
 * @property {(frame: string) => void} onFrame
 * @property {(serverTime: number) => void} onTime
 * @property {() => void} onGone
 */

/** @param {string} frame */
const isOfAnotherRelease = (frame) => frame.includes('<div id="connection" data-outdated>');

/**
 * @param {import("../http.js").Network & { WebSocket: new (url: string) => Socket }} browser
 * @param {Page} page
 */
export function openConnection(browser, page) {
  /** @type {Socket | undefined} */
  let socket;
  let [isLive, isPolling, awaitsPong, heardSinceCommand] = [false, false, false, false];
  let [failures, silence, retry, lastAsked] = [0, 0, 0, 0];
  /** @type {Map<number, (answer: import("../http.js").Answer | null) => void>} */
  const asked = new Map();
  let [urlInUse, sheet] = ["", ""];

  /** @param {number} withinMs */
  function expectMessage(withinMs) {
    browser.clearTimeout(silence);
    silence = browser.setTimeout(lost, withinMs);
  }

  function drop() {
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
    isLive = awaitsPong = false;
    for (const answer of asked.values()) answer(null);
    browser.clearTimeout(silence);
    browser.clearTimeout(retry);
  }

  function connect() {
    drop();
    urlInUse = page.socketUrl();
    socket = new browser.WebSocket(urlInUse);
    socket.onclose = lost;
    socket.onmessage = ({ data }) => receive(data);
    expectMessage(PATIENCE_MS);
  }

  /** @param {string} message */
  function receive(message) {
    browser.clearTimeout(silence);
    awaitsPong = false;
    heardSinceCommand = true;
    // A refusal, after which the server closes the socket. Polling then shows it, or gets round it.
    if (message.startsWith("{")) return;
    if (message.startsWith("=")) {
      const [, number, status, text] = /^=(\d+) (\d+) (.*)/s.exec(message) ?? [];
      return asked.get(Number(number))?.({ status: Number(status), text, redirect: null });
    }
    if (isOfAnotherRelease(message)) {
      // Its later frames would build on this one. The next try may reach a process of our own release.
      lost();
      page.onState("outdated");
      return;
    }
    const isFirst = !isLive;
    isLive = true;
    failures = 0;
    if (isFirst && page.isHidden()) beat();
    // A sheet was opened while this socket was on its way.
    if (isFirst && urlInUse !== page.socketUrl()) socket?.send(`sheet ${sheet}`);
    if (message.startsWith("!")) {
      page.onState("unavailable", message.slice(1));
      browser.setTimeout(() => ping(PATIENCE_MS), POLL_MS);
      return;
    }
    page.onState("live");
    if (message.startsWith("<")) page.onFrame(message);
    else page.onTime(Number(message));
  }

  function lost() {
    drop();
    // The jitter keeps a whole site's pages from coming back in the same instant.
    retry = browser.setTimeout(connect, Math.min(5000, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
    poll();
  }

  async function poll() {
    if (isLive || isPolling) return;
    isPolling = true;
    const url = page.pollUrl();
    const answer = await request(browser, url, PATIENCE_MS).catch(() => null);
    isPolling = false;
    // Once the socket is back, its frames build on its own first one, and this answer may be older.
    if (isLive || url !== page.pollUrl()) return;
    if (!answer || !isOurs(answer)) page.onState("offline");
    else if (answer.status === 404 || answer.status === 403) page.onGone();
    else if (isOfAnotherRelease(answer.text)) page.onState("outdated");
    else {
      page.onState("polling");
      page.onFrame(answer.text);
    }
  }

  /** The server holds a push back only from a page that is being looked at. */
  const beat = () => socket?.send(page.isHidden() ? "hidden" : "ping");

  /** @param {number} withinMs */
  function ping(withinMs) {
    if (!isLive || awaitsPong) return;
    awaitsPong = true;
    beat();
    expectMessage(withinMs);
  }

  /** @type {(ms: number, work: () => void) => void} */
  function every(ms, work) {
    browser.setTimeout(() => {
      every(ms, work);
      work();
    }, ms);
  }

  every(HEARTBEAT_MS, () => ping(PATIENCE_MS));
  every(POLL_MS, () => failures && !page.isHidden() && poll());
  connect();

  return {
    lost,
    /** For when the page's addresses have changed. */
    reconnect() {
      connect();
      if (failures) poll();
    },
    /**
     * The page's addresses must name it too, for the next socket or poll.
     * @param {string} name
     */
    showSheet(name) {
      sheet = name;
      if (isLive) socket?.send(`sheet ${name}`);
      else if (failures) poll();
    },
    /**
     * Gives null at once if there is no socket, or as soon as it is lost.
     * @param {URLSearchParams} fields
     * @returns {Promise<import("../http.js").Answer | null>}
     */
    sendMove(fields) {
      if (!isLive) return Promise.resolve(null);
      const number = ++lastAsked;
      socket?.send(`move ${number} ${fields}`);
      return new Promise((resolve) => asked.set(number, resolve)).finally(() => asked.delete(number));
    },
    /** A locked phone's socket dies without a word. */
    wake() {
      if (page.isHidden()) return isLive ? beat() : undefined;
      awaitsPong = false;
      if (isLive) return ping(WAKING_PATIENCE_MS);
      connect();
      poll();
    },
    commandSending() {
      heardSinceCommand = false;
    },
    /** A command's change should come over the socket. If nothing has, the socket may be dead. */
    commandSent() {
      if (isLive) browser.setTimeout(() => heardSinceCommand || ping(PATIENCE_MS / 2), FRAME_DUE_MS);
      else poll();
    },
  };
}
