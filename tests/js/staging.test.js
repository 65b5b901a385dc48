import assert from "node:assert/strict";
import { test } from "node:test";
import { createPlayer, isNews, tempoFor } from "../../static/js/table/staging.js";
import { fakeBrowser } from "./fake-browser.js";

function staged() {
  const browser = fakeBrowser();
  /** @type {string[]} */
  const log = [];
  /** @param {string} what */
  const note = (what) => log.push(`${browser.now()} ${what}`);
  /** @type {(name: string, ...lengths: number[]) => import("../../static/js/table/staging.js").Scene} */
  const scene = (name, ...lengths) => ({
    enter: () => note(`enter ${name}`),
    leave: () => note(`leave ${name}`),
    beats: lengths.map((ms, index) => ({ ms, show: () => note(`${name} ${index + 1}`) })),
  });
  return { browser, log, scene, player: createPlayer(browser, () => note("ended")) };
}

test("scenes play beat after beat at their tempo, and end once", async () => {
  const { browser, log, scene, player } = staged();
  player.play([scene("reveal", 1000, 600), scene("win", 2000)], 0.5);
  await browser.pass(1799);
  assert.equal(player.isPlaying(), true);
  await browser.pass(5000);
  assert.equal(player.isPlaying(), false);
  assert.deepEqual(log, [
    "0 enter reveal",
    "0 reveal 1",
    "500 reveal 2",
    "800 leave reveal",
    "800 enter win",
    "800 win 1",
    "1800 leave win",
    "1800 ended",
  ]);
});

test("skipping ends the scene at once, and those after it", async () => {
  const { browser, log, scene, player } = staged();
  player.play([scene("reveal", 1000, 600), scene("win", 2000)], 1);
  await browser.pass(300);
  player.stop();
  await browser.pass(5000);
  assert.deepEqual(log.slice(2), ["300 leave reveal", "300 ended"]);
});

test("a newer scene takes over, and the table does not show between them", async () => {
  const { browser, log, scene, player } = staged();
  player.play([scene("old", 1000, 1000)], 1);
  await browser.pass(300);
  player.play([scene("new", 2000)], 1);
  await browser.pass(5000);
  assert.deepEqual(log.slice(2), ["300 leave old", "300 enter new", "300 new 1", "2300 leave new", "2300 ended"]);
});

test("a tap with no scene ends nothing", () => {
  const { log, player } = staged();
  player.stop();
  assert.deepEqual(log, []);
});

test("scenes take at most a fifth of a running clock between them, and are never drawn out", () => {
  const scenes = [{ beats: [{ ms: 3000 }, { ms: 2000 }] }, { beats: [{ ms: 1000 }] }];
  assert.deepEqual([tempoFor(scenes, Infinity), tempoFor(scenes, 600000)], [1, 1]);
  const length = 6000 * tempoFor(scenes, 15000);
  assert.ok(length > 2700 && length <= 3000, String(length));
});

test("a scene that would be too fast to follow is not played", () => {
  const scenes = [{ beats: [{ ms: 6000 }] }];
  assert.deepEqual([tempoFor(scenes, 7000), tempoFor(scenes, -500)], [0, 0]);
});

test("a reveal is news for two turns, and not to someone who skipped to the end", () => {
  assert.equal(isNews(4, { turn: 6, hurried: false }), true);
  assert.equal(isNews(4, { turn: 7, hurried: false }), false);
  assert.equal(isNews(4, { turn: 5, hurried: true }), false);
});

test("an ending is always news", () => {
  assert.equal(isNews(undefined, { turn: 90, hurried: true }), true);
});
