// Takes each phone to its own table, and to the hall when that table closes.

import { openedSheet } from "../controls/sheets.js";
import { byId, nowAndOnUpdate, on, root } from "../page.js";

const whereabouts = () => ({ ...byId("party")?.dataset });

/** @param {string} code An ending is played out first. The frame that brought it may not have started it yet. */
function goTo(code) {
  const go = () => location.replace(`${document.body.dataset.home}r/${code}`);
  queueMicrotask(() => (root.classList.contains("staging") ? on("scene:ended", go) : go()));
}

export function startFollowingOwnTable() {
  // Someone who came to look around is moved only when something changes for them.
  const looksAround = /[?&](hall|look)\b/.test(location.search) || openedSheet();
  let known = whereabouts();
  if (!looksAround) known.place = undefined;
  nowAndOnUpdate(() => {
    const now = whereabouts();
    const [code] = (now.place ?? "").split(" ");
    if (code && code !== now.here && now.place !== known.place) goTo(code);
    else if (now.hall && now.hall !== known.hall) goTo(now.hall);
    known = now;
  });
}
