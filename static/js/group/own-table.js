// Takes each phone to its own table, and to the hall when that table closes.

import { openedSheet } from "../controls/sheets.js";
import { byId, nowAndOnUpdate, on, root } from "../page.js";

const RESULT_SECONDS = 7;

const whereabouts = () => ({ ...byId("party")?.dataset });

// Frames keep coming while the next page loads, and asking for that page again would begin its load anew.
let headingFor = "";

/** @param {string} code An ending is played out first. The frame that brought it may not have started it yet. */
function goTo(code) {
  if (code === headingFor) return;
  headingFor = code;
  const go = () => code === headingFor && location.replace(`${document.body.dataset.home}r/${code}`);
  queueMicrotask(() => (root.classList.contains("staging") ? on("scene:ended", go, { once: true }) : go()));
}

/** @param {string} hall Someone who is on their way to a table keeps going. */
const goToHall = (hall) => headingFor || goTo(hall);

/** @param {string} hall In a programme, a result shows for a moment, and then the tables that are still playing. */
function linger(hall) {
  let seconds = 0;
  return window.setInterval(() => {
    seconds += root.classList.contains("staging") || openedSheet() ? 0 : 1;
    if (seconds === RESULT_SECONDS) goToHall(hall);
  }, 1000);
}

export function startFollowingOwnTable() {
  // Someone who came to look around is moved only when something changes for them.
  const looksAround = /[?&](hall|look)\b/.test(location.search) || openedSheet();
  let [known, lingering] = [whereabouts(), 0];
  if (!looksAround) known.place = undefined;
  nowAndOnUpdate(() => {
    const now = whereabouts();
    const [code] = (now.place ?? "").split(" ");
    if (code && code !== now.here && now.place !== known.place) goTo(code);
    else if (now.hall && now.lingers !== undefined) lingering ||= linger(now.hall);
    else if (now.hall && (now.hall !== known.hall || lingering)) goToHall(now.hall);
    known = now;
  });
  // A tap on a link may overtake the load, and going back may then bring this page out of the browser's cache.
  addEventListener("pagehide", () => {
    headingFor = "";
  });
}
