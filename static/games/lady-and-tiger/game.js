import { root } from "../../js/page.js";
import { registerGame } from "../../js/table/games.js";

/** Tells the stylesheet which piece is picked, so that it can mark the rows that would take it. */
function showPick() {
  const colour = document.querySelector("#hand input:checked")?.getAttribute("value") ?? "";
  if (colour !== (root.dataset.picked ?? "")) root.dataset.picked = colour;
}

registerGame({ tunes: { row: [440, 523, 587, 640, 698, 784], fits: [784], bluff: [320] }, update: showPick });
