// Tips that go once their decision has been made. Each is remembered as a preference.

import { prefer, prefers } from "../controls/preferences.js";
import { all, nowAndOnUpdate, on } from "../page.js";

const tips = () => all("[data-first-use]");

/** @param {HTMLElement} tip */
const preferenceOf = (tip) => `learned-${tip.dataset.firstUse}`;

function hideLearned() {
  for (const tip of tips()) tip.hidden = prefers(preferenceOf(tip));
}

export function startFirstUseTips() {
  /** @type {string[]} */
  let used = [];
  on("command:sending", ({ detail: { button } }) => {
    if (button?.name === "move") used = tips().map(preferenceOf);
  });
  on("command:sent", () => {
    for (const name of used.splice(0)) prefer(name, true);
    hideLearned();
  });
  nowAndOnUpdate(hideLearned);
}
