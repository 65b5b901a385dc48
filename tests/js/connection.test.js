import assert from "node:assert/strict";
import { test } from "node:test";
import { openConnection } from "../../static/js/live/connection.js";
import { fakeBrowser } from "./fake-browser.js";

const OF_ANOTHER_RELEASE = '<p id="a"></p><div id="connection" data-outdated><meta></div>';

const [BEAT, HIDDEN] = [false, true].map((hidden) => JSON.stringify({ type: "beat", hidden }));

/** @param {string} html */
const parts = (html) => JSON.stringify({ type: "parts", html });
/** @param {number} now */
const time = (now) => JSON.stringify({ type: "time", now });
/** @type {(id: number, status: number, html: string, parts?: string) => string} */
const answered = (id, status, html, parts = "") => JSON.stringify({ type: "answer", id, status, html, parts });

function opened() {
  const browser = fakeBrowser();
  const page = { query: "", hidden: false, state: "", reason: "", time: 0, isGone: false };
  /** @type {string[]} */
  const frames = [];
  const connection = openConnection(browser, {
    socketUrl: () => `/ws${page.query}`,
    pollUrl: () => `/live${page.query}`,
    isHidden: () => page.hidden,
    onState: (state, reason = "") => Object.assign(page, { state, reason }),
    onFrame: (frame) => frames.push(frame),
    onTime: (time) => Object.assign(page, { time }),
    onGone: () => Object.assign(page, { isGone: true }),
  });
  return { browser, sockets: browser.sockets, polls: browser.requests, page, frames, connection };
}

function live() {
  const all = opened();
  all.sockets[0].receive(parts("<first>"));
  return all;
}

test("a socket is live from its first frame, and frames are applied in order with no poll", async () => {
  const { browser, sockets, polls, page, frames } = opened();
  assert.equal(page.state, "");
  sockets[0].receive(parts("<first>"));
  sockets[0].receive(parts("<second>"));
  await browser.pass(7000);
  assert.deepEqual([page.state, frames, polls.length, sockets.length], ["live", ["<first>", "<second>"], 0, 1]);
});

test("an answered heartbeat keeps the socket, and tells the server's time", async () => {
  const { browser, sockets, page, frames } = live();
  await browser.pass(8000);
  assert.deepEqual(sockets[0].sent, [BEAT]);
  sockets[0].receive(time(1900000000000));
  await browser.pass(7000);
  assert.deepEqual([page.time, frames.length, sockets.length], [1900000000000, 1, 1]);
});

test("a heartbeat is sent only after a silence", async () => {
  const { browser, sockets } = live();
  await browser.pass(7000);
  sockets[0].receive(parts("<second>"));
  await browser.pass(7000);
  assert.deepEqual(sockets[0].sent, []);
  await browser.pass(1000);
  assert.deepEqual(sockets[0].sent, [BEAT]);
});

test("a socket that leaves a heartbeat unanswered is replaced, and is not heard again", async () => {
  const { browser, sockets, polls, frames } = live();
  await browser.pass(12300);
  assert.deepEqual([sockets[0].isClosed, sockets.length, polls.length], [true, 2, 1]);
  sockets[0].receive(parts("<late>"));
  assert.deepEqual(frames, ["<first>"]);
});

test("with a socket that never opens the page polls, until one does", async () => {
  const { browser, sockets, polls, page, frames } = opened();
  await browser.pass(4000);
  await polls[0].answer(200, "<polled>");
  await browser.pass(1500);
  await polls[1].answer(200, "<again>");
  assert.deepEqual([page.state, frames], ["polling", ["<polled>", "<again>"]]);
  sockets[1].receive(parts("<first>"));
  await browser.pass(2400);
  assert.deepEqual([page.state, polls.length], ["live", 2]);
});

test("the pause before a retry doubles up to five seconds, and starts anew after a success", async (t) => {
  t.mock.method(Math, "random", () => 1);
  const { browser, sockets } = live();
  async function pause() {
    const [count, from] = [sockets.length, browser.now()];
    sockets[count - 1].drop();
    while (sockets.length === count) await browser.pass(250);
    return browser.now() - from;
  }
  const pauses = [];
  while (pauses.length < 7) pauses.push(await pause());
  assert.deepEqual(pauses, [250, 500, 1000, 2000, 4000, 5000, 5000]);
  sockets[7].receive(parts("<first>"));
  assert.equal(await pause(), 250);
});

test("pages that lose their sockets together do not come back together", async (t) => {
  const draws = [0, 0.99];
  t.mock.method(Math, "random", () => draws.shift() ?? 0);
  const pages = [live(), live()];
  for (const { sockets } of pages) sockets[0].drop();
  for (const { browser } of pages) await browser.pass(200);
  assert.deepEqual(
    pages.map(({ sockets }) => sockets.length),
    [2, 1],
  );
});

test("a poll that is overtaken by the socket is not applied", async () => {
  const { browser, sockets, polls, page, frames } = live();
  sockets[0].drop();
  await browser.pass(250);
  sockets[1].receive(parts("<newer>"));
  await polls[0].answer(200, "<older>");
  assert.deepEqual([page.state, frames], ["live", ["<first>", "<newer>"]]);
});

test("a poll for a side that the shared phone no longer faces is not applied", async () => {
  const { sockets, polls, page, frames, connection } = live();
  page.query = "?facing=1";
  sockets[0].drop();
  page.query = "";
  connection.reconnect();
  await polls[0].answer(200, "<secret>");
  assert.deepEqual([polls[0].url, sockets[1].url, frames], ["/live?facing=1", "/ws", ["<first>"]]);
});

test("a failed poll, or a proxy's error page, is being offline", async () => {
  const [failed, proxied] = [live(), live()];
  for (const { sockets } of [failed, proxied]) sockets[0].drop();
  await failed.polls[0].fail();
  await proxied.polls[0].answer(502, "<h1>Bad Gateway</h1>");
  assert.deepEqual([failed.page.state, proxied.page.state, proxied.frames], ["offline", "offline", ["<first>"]]);
});

test("a socket's refusal is not applied, and the poll after it finds the room gone", async () => {
  const { sockets, polls, page, frames } = opened();
  sockets[0].receive('{"error": {"code": "no_such_room"}}');
  sockets[0].drop();
  await polls[0].answer(404, '<div id="notice"></div>');
  assert.deepEqual([page.isGone, frames], [true, []]);
});

test("while the database is down the page says why, and asks again soon", async () => {
  const { browser, sockets, page } = live();
  sockets[0].receive(JSON.stringify({ type: "unavailable", reason: "The table is waiting." }));
  assert.deepEqual([page.state, page.reason], ["unavailable", "The table is waiting."]);
  await browser.pass(1500);
  assert.deepEqual(sockets[0].sent, [BEAT]);
  sockets[0].receive(time(1));
  assert.deepEqual([page.state, page.reason], ["live", ""]);
});

test("on waking, a dead socket is noticed within a second", async () => {
  const { browser, sockets, polls, connection } = live();
  connection.wake();
  await browser.pass(800);
  assert.deepEqual([sockets[0].sent, sockets[0].isClosed, polls.length], [[BEAT], true, 1]);
});

test("a hidden page does not keep polling, and does at once when it is shown", async () => {
  const { browser, sockets, polls, page, connection } = live();
  page.hidden = true;
  sockets[0].drop();
  await polls[0].fail();
  connection.wake();
  await browser.pass(4000);
  assert.equal(polls.length, 1);
  page.hidden = false;
  connection.wake();
  assert.equal(polls.length, 2);
});

test("a page says at once that it is hidden or shown, and so does each heartbeat", async () => {
  const { browser, sockets, page, connection } = live();
  page.hidden = true;
  connection.wake();
  assert.deepEqual(sockets[0].sent, [HIDDEN]);
  await browser.pass(8000);
  sockets[0].receive(time(1900000000000));
  page.hidden = false;
  connection.wake();
  sockets[0].receive(time(1900000000000));
  await browser.pass(8000);
  assert.deepEqual([sockets[0].sent, sockets.length], [[HIDDEN, HIDDEN, BEAT, BEAT], 1]);
});

test("a socket that opens in a hidden page says so once, since the server takes a new one for a look", () => {
  const { sockets, page } = opened();
  page.hidden = true;
  sockets[0].receive(parts("<first>"));
  sockets[0].receive(parts("<second>"));
  assert.deepEqual(sockets[0].sent, [HIDDEN]);
});

test("a command that brings no frame has the socket checked, and one that does has not", async () => {
  const [silent, heard] = [live(), live()];
  for (const { connection } of [silent, heard]) connection.commandSending();
  heard.sockets[0].receive(parts("<change>"));
  for (const { browser, connection } of [silent, heard]) {
    connection.commandSent();
    await browser.pass(300);
  }
  assert.deepEqual([silent.sockets[0].sent, heard.sockets[0].sent], [[BEAT], []]);
});

test("with no socket, a command's change is polled for at once", () => {
  const { polls, connection } = opened();
  connection.commandSent();
  assert.equal(polls.length, 1);
});

test("nothing of another release is applied, and the page's own is again", async () => {
  const { browser, sockets, polls, page, frames } = opened();
  sockets[0].receive('{"error": {"code": "stale"}}');
  sockets[0].drop();
  await polls[0].answer(200, OF_ANOTHER_RELEASE);
  assert.deepEqual([page.state, frames], ["outdated", []]);
  await browser.pass(250);
  sockets[1].receive(parts("<ours>"));
  assert.deepEqual([page.state, frames], ["live", ["<ours>"]]);
});

const MOVE = new URLSearchParams({ turn: "3", move: "place 1 red" });

test("moves go up the socket, and each gets the answer that bears its number", async () => {
  const { sockets, polls, frames, connection } = live();
  const answers = [connection.sendMove("7", MOVE), connection.sendMove("7", MOVE)];
  assert.deepEqual(
    sockets[0].sent,
    [1, 2].map((id) => JSON.stringify({ type: "move", id, code: "7", fields: { turn: "3", move: "place 1 red" } })),
  );
  sockets[0].receive(answered(2, 409, "<p>Too\nlate</p>"));
  sockets[0].receive(answered(1, 204, ""));
  sockets[0].receive(answered(1, 204, ""));
  assert.deepEqual(await Promise.all(answers), [
    { status: 204, text: "", redirect: null },
    { status: 409, text: "<p>Too\nlate</p>", redirect: null },
  ]);
  assert.deepEqual([frames, polls.length], [["<first>"], 0]);
});

test("the frame that comes with an answer is applied, even if nothing waits for that answer", () => {
  const { sockets, frames } = live();
  sockets[0].receive(answered(9, 200, "", "<moved>"));
  assert.deepEqual(frames, ["<first>", "<moved>"]);
});

test("a socket that is not live yet takes no move", async () => {
  const { sockets, connection } = opened();
  assert.deepEqual([await connection.sendMove("7", MOVE), sockets[0].sent], [null, []]);
});

test("a move is handed back when its socket is lost, and the next socket does not send it", async () => {
  const { browser, sockets, connection } = live();
  const answer = connection.sendMove("7", MOVE);
  sockets[0].drop();
  assert.equal(await answer, null);
  await browser.pass(300);
  sockets[1].receive(parts("<again>"));
  assert.deepEqual(sockets[1].sent, []);
});

test("a sheet is named to the socket, even one that was opened while the socket was on its way", () => {
  const { sockets, page, connection } = opened();
  page.query = "?sheet=people";
  connection.ask({ type: "sheet", name: "people" });
  sockets[0].receive(parts("<first>"));
  connection.ask({ type: "sheet", name: "" });
  assert.deepEqual(
    sockets[0].sent,
    ["people", ""].map((name) => JSON.stringify({ type: "sheet", name })),
  );
});

test("a screen that is asked for and does not come is asked for again, by a new socket and a poll", async () => {
  const { browser, sockets, polls, page, connection } = live();
  page.query = "?hall";
  connection.ask({ type: "go", code: "7", query: "hall" });
  await browser.pass(2300);
  assert.deepEqual([sockets[1].url, polls[0].url], ["/ws?hall", "/live?hall"]);
});

test("a move that finds the database down has the page ask why at once", () => {
  const { sockets, connection } = live();
  connection.sendMove("1", new URLSearchParams());
  sockets[0].receive(answered(1, 503, "<notice>"));
  assert.equal(sockets[0].sent[1], BEAT);
});
