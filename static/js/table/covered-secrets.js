// Covered secrets show while pressed. One that is picked shows a little longer, since its move takes a second tap.

import { prefers } from "../controls/preferences.js";
import { closest, on, root } from "../page.js";

const PRESSABLE = ".secret, #peek";
const [RELEASED_MS, PICKED_MS, BY_KEYBOARD_MS] = [400, 2500, 4000];
let covering = 0;

/** @param {number} [forMs] */
function uncover(forMs) {
  clearTimeout(covering);
  root.classList.add("peeking");
  if (forMs) covering = window.setTimeout(() => root.classList.remove("peeking"), forMs);
}

/** @param {Event} event */
function release(event) {
  if (root.classList.contains("peeking")) uncover(closest(event, "input") ? PICKED_MS : RELEASED_MS);
}

export function startCoveredSecrets() {
  on("pointerdown", (event) => closest(event, PRESSABLE) && uncover());
  on("pointerup", release);
  on("pointercancel", release);
  on("contextmenu", (event) => prefers("covered") && closest(event, PRESSABLE) && event.preventDefault());
  on("change", (event) => closest(event, ".secret") && uncover(PICKED_MS));
  on("click", (event) => !event.detail && closest(event, "#peek") && uncover(BY_KEYBOARD_MS));
}
