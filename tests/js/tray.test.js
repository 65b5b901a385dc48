import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";

const SITE = "https://example.test/games";
const [HERE, ELSEWHERE] = [`${SITE}/r/111111111`, `${SITE}/r/222222222`];

/** @type {Set<string | null>} The addresses that the notifications open. */
const tray = new Set();
const registration = {
  getNotifications: async () => [...tray].map((data) => ({ data, close: () => tray.delete(data) })),
};
/** @type {{ getRegistration: (scope: string) => Promise<object | undefined> }} */
const serviceWorker = { getRegistration: async () => registration };
const window = new EventTarget();
const document = Object.assign(new EventTarget(), {
  hidden: false,
  body: { dataset: { worker: "/games/static/service-worker.js" } },
  getElementById: () => ({ dataset: { room: new URL(HERE).pathname } }),
});
const addEventListener = window.addEventListener.bind(window);
Object.assign(globalThis, { document, addEventListener, location: new URL(HERE) });
Object.defineProperty(globalThis, "navigator", { value: { serviceWorker } });
const { startClearingTray } = await import("../../static/js/notifications/tray.js");

/** @param {() => unknown} happening */
async function leftAfter(happening) {
  tray.clear();
  for (const address of [HERE, `${HERE}?lang=fa`, ELSEWHERE, null]) tray.add(address);
  happening();
  await settle();
  return [...tray];
}

/** @param {boolean} hidden */
const setHidden = (hidden) => Object.assign(document, { hidden }).dispatchEvent(new Event("visibilitychange"));

test("opening a room's page clears its notifications, and no other's", async () => {
  assert.deepEqual(await leftAfter(startClearingTray), [ELSEWHERE, null]);
});

test("they stay while the page is hidden, and leave when it shows", async () => {
  assert.equal((await leftAfter(() => setHidden(true))).length, 4);
  assert.deepEqual(await leftAfter(() => setHidden(false)), [ELSEWHERE, null]);
});

test("one that came while the page showed leaves when the player turns to it or acts", async () => {
  assert.deepEqual(await leftAfter(() => window.dispatchEvent(new Event("focus"))), [ELSEWHERE, null]);
  assert.deepEqual(await leftAfter(() => document.dispatchEvent(new Event("command:sent"))), [ELSEWHERE, null]);
});

test("a browser with no worker, a blocked one or one without notifications raises no error", async () => {
  for (const answer of [async () => undefined, () => Promise.reject(new Error("Blocked")), async () => ({})]) {
    serviceWorker.getRegistration = answer;
    assert.equal((await leftAfter(() => setHidden(false))).length, 4);
  }
});
