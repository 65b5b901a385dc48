import assert from "node:assert/strict";
import { test } from "node:test";
import { sendCommand } from "../../static/js/commands/sender.js";
import { fakeBrowser } from "./fake-browser.js";

const REFUSAL = '<div id="notice" data-code="unavailable"><p>Try again.</p></div>';

/** @param {{ repeatable: boolean }} kind */
function sending({ repeatable }) {
  const browser = fakeBrowser();
  /** @type {number[]} */
  const slowAt = [];
  const fields = new URLSearchParams({ turn: "3", move: "steal" });
  const answer = sendCommand(browser, { url: "/do", fields, repeatable, onSlow: () => slowAt.push(browser.now()) });
  return { browser, requests: browser.requests, slowAt, answer };
}

test("a command is one scripted post, and nothing follows its answer", async () => {
  const { browser, requests, slowAt, answer } = sending({ repeatable: true });
  const [{ url, options }] = requests;
  assert.deepEqual([url, options.method, String(options.body)], ["/do", "POST", "turn=3&move=steal"]);
  assert.deepEqual(options.headers, { "HX-Request": "true" });
  await requests[0].answer(204);
  assert.deepEqual(await answer, { status: 204, text: "", redirect: null });
  await browser.pass(60000);
  assert.deepEqual([requests.length, slowAt], [1, []]);
});

test("an answer may name the page to go to", async () => {
  const { requests, answer } = sending({ repeatable: false });
  await requests[0].answer(204, "", { "HX-Redirect": "/r/123456789" });
  assert.equal((await answer)?.redirect, "/r/123456789");
});

test("a move that hangs is said to be slow, and is sent again unchanged within three seconds", async () => {
  const { browser, requests, slowAt } = sending({ repeatable: true });
  await browser.pass(1000);
  assert.deepEqual([requests.length, slowAt], [1, [700]]);
  await browser.pass(2000);
  assert.deepEqual(
    requests.map(({ options }) => String(options.body)),
    ["turn=3&move=steal", "turn=3&move=steal"],
  );
});

for (const answered of [0, 1]) {
  test(`the answer to try ${answered + 1} of two ends the resending`, async () => {
    const { browser, requests, slowAt, answer } = sending({ repeatable: true });
    await browser.pass(3000);
    await requests[answered].answer(204);
    assert.equal((await answer)?.status, 204);
    const said = slowAt.length;
    await browser.pass(60000);
    assert.deepEqual([requests.length, slowAt.length], [2, said]);
  });
}

test("a move outlasts its first try's timeout, and the last try may still be answered", async () => {
  const { browser, requests, answer } = sending({ repeatable: true });
  await browser.pass(25000);
  assert.equal(requests[0].options.signal?.aborted, true);
  await requests[7].answer(204);
  assert.equal((await answer)?.status, 204);
});

test("a move is given up after eight tries, and leaves no request open", async () => {
  const { browser, requests, answer } = sending({ repeatable: true });
  await browser.pass(60000);
  assert.equal(await answer, null);
  assert.deepEqual(
    requests.map(({ options }) => options.signal?.aborted),
    Array(8).fill(true),
  );
});

test("a command that would count twice is never sent again", async () => {
  const { browser, requests, slowAt, answer } = sending({ repeatable: false });
  await browser.pass(60000);
  assert.deepEqual([await answer, requests.length, slowAt], [null, 1, []]);
});

test("a move that fails at once, as when offline, is not made later behind the player's back", async () => {
  const { browser, requests, answer } = sending({ repeatable: true });
  await requests[0].fail();
  await browser.pass(60000);
  assert.deepEqual([await answer, requests.length], [null, 1]);
});

test("our own refusal is an answer, and a proxy's error page is none", async () => {
  const [ours, proxys] = [sending({ repeatable: true }), sending({ repeatable: true })];
  await ours.requests[0].answer(503, REFUSAL);
  await proxys.requests[0].answer(502, "<h1>Bad Gateway</h1>");
  assert.deepEqual([(await ours.answer)?.text, await proxys.answer], [REFUSAL, null]);
});

/** @param {Promise<import("../../static/js/http.js").Answer | null>} socketsAnswer */
function sendingUpSocket(socketsAnswer) {
  const browser = fakeBrowser();
  const fields = new URLSearchParams({ turn: "3", move: "steal" });
  const command = { url: "/do", fields, repeatable: true, shortcut: () => socketsAnswer, onSlow() {} };
  return { browser, requests: browser.requests, answer: sendCommand(browser, command) };
}

test("a move that the socket answers is never posted, though it be refused", async () => {
  const refused = { status: 503, text: REFUSAL, redirect: null };
  const { browser, requests, answer } = sendingUpSocket(Promise.resolve(refused));
  await browser.pass(60000);
  assert.deepEqual([await answer, requests.length], [refused, 0]);
});

test("a move that the socket hands back is posted at once", async () => {
  const { browser, requests, answer } = sendingUpSocket(Promise.resolve(null));
  await browser.pass(0);
  await requests[0].answer(204);
  assert.deepEqual([(await answer)?.status, String(requests[0].options.body)], [204, "turn=3&move=steal"]);
});

test("a move that a socket swallows is posted within three seconds, and not again once that socket is lost", async () => {
  let loseSocket = () => {};
  const socketsAnswer = new Promise((resolve) => {
    loseSocket = () => resolve(null);
  });
  const { browser, requests, answer } = sendingUpSocket(socketsAnswer);
  await browser.pass(3000);
  await requests[0].answer(204);
  loseSocket();
  await browser.pass(60000);
  assert.deepEqual([(await answer)?.status, requests.length], [204, 1]);
});
