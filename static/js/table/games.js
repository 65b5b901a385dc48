// What a game's own `game.js` may add to the table.

import { nowAndOnUpdate, on } from "../page.js";

/**
 * Notes in hertz, from the Persian mode of Shur on D, whose second is a quarter tone flat.
 * @type {Map<string, number[]>}
 */
const tunesByName = new Map([
  ["turn", [587, 784]],
  ["suspense", [294, 320, 294, 320]],
  ["cheese", [587, 640, 784, 880]],
  ["cat", [392, 349, 320, 294]],
  ["lie", [880, 640, 880, 640]],
  ["pay", [1175]],
  ["end", [587, 698, 784, 880, 784, 1175]],
]);

/** @param {string} name */
export const tuneNamed = (name) => tunesByName.get(name) ?? [];

/**
 * @param {object} game
 * @param {Record<string, number[]>} [game.tunes] What its templates name in `data-sound` and in a beat.
 * @param {() => void} [game.update] Runs now, after each frame and after each pick, whichever game is on the table.
 */
export function registerGame({ tunes = {}, update }) {
  for (const [name, notes] of Object.entries(tunes)) tunesByName.set(name, notes);
  if (!update) return;
  nowAndOnUpdate(update);
  on("change", update);
}
