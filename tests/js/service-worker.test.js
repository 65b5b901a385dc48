import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const SOURCE = readFileSync(new URL("../../static/service-worker.js", import.meta.url), "utf8");
const SITE = "https://example.test/games";

/** @param {string} name */
const subscription = (name) => ({ endpoint: `https://push.test/${name}`, keys: { p256dh: "point", auth: "secret" } });

/**
 * Runs the worker, and tells it that its subscription has changed.
 * @param {object} event
 * @param {{ status?: number, isAllowed?: boolean }} [world]
 */
function change(event, { status = 204, isAllowed = true } = {}) {
  const listeners = new Map();
  /** @type {unknown[]} */
  const asked = [];
  /** @type {unknown[]} */
  const posted = [];
  /** @param {object} options */
  async function subscribe(options) {
    if (!isAllowed) throw new Error("Not allowed");
    asked.push({ ...options });
    return { toJSON: () => subscription("ours") };
  }
  /** @type {(url: URL, options?: { method: string, body: string, headers: Record<string, string> }) => Promise<Response>} */
  const fetch = async (url, options) => {
    if (url.href === `${SITE}/api/push`) return new Response('{"key": "the key"}');
    posted.push([options?.method, url.href, options?.headers["Content-Type"], JSON.parse(options?.body ?? "")]);
    return new Response(null, { status });
  };
  const self = {
    location: { href: `${SITE}/static/service-worker.js` },
    registration: { pushManager: { subscribe } },
    addEventListener: listeners.set.bind(listeners),
  };
  runInNewContext(SOURCE, { self, fetch, URL });
  const done = new Promise((waitUntil) => listeners.get("pushsubscriptionchange")({ ...event, waitUntil }));
  return { done, asked, posted };
}

/** @param {string} name */
const postOf = (name) => ["PUT", `${SITE}/api/me/push`, "application/json", subscription(name)];

test("a subscription that has ended is made again with the site's key, and posted", async () => {
  const { done, asked, posted } = change({});
  await done;
  assert.deepEqual(asked, [{ userVisibleOnly: true, applicationServerKey: "the key" }]);
  assert.deepEqual(posted, [postOf("ours")]);
});

test("a subscription that the browser has already replaced is posted as it is", async () => {
  const { done, asked, posted } = change({ newSubscription: { toJSON: () => subscription("its own") } });
  await done;
  assert.deepEqual([asked, posted], [[], [postOf("its own")]]);
});

test("nothing is posted once permission is withdrawn", async () => {
  const { done, posted } = change({ newSubscription: null }, { isAllowed: false });
  await assert.rejects(done, /Not allowed/);
  assert.deepEqual(posted, []);
});

test("a refusal fails the event, so that the browser may send it again", async () => {
  await assert.rejects(change({}, { status: 503 }).done, /503/);
});
