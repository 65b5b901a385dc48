// Moves the notices along. The stylesheet shows only the first that is not hidden.
//
// One with `data-passes` makes way once it has been read, if another is waiting. With "soon" it also does so at a live
// table, which needs the room. One with `data-once` is not shown again on this device for the same `data-value`.

import { letScreenSettle } from "../commands/taps.js";
import { all, byId, nowAndOnUpdate, on, root } from "../page.js";
import { isCoveredBySheet } from "./sheets.js";

const READING_SECONDS = 10;
const RESULT_SECONDS = 6;

/** What has been closed stays closed until it says something else, though a new screen brings every part again. */
const closed = new Set();

const waiting = () => all("#notices > :not([hidden])");
/** @param {HTMLElement} notice */
const wordsOf = (notice) => `${notice.querySelector("[id]")?.id} ${notice.textContent}`;
/** A browser that blocks cookies throws at any use of its storage. */
const storage = () => (navigator.cookieEnabled ? localStorage : undefined);

/** @param {HTMLElement} notice */
export function wasClosed(notice) {
  const { once, value = "" } = notice.dataset;
  return closed.has(wordsOf(notice)) || (once !== undefined && storage()?.getItem(once) === value);
}

/** @param {HTMLElement} notice */
function close(notice) {
  const { once, passes, value = "" } = notice.dataset;
  if (passes !== undefined) closed.add(wordsOf(notice));
  if (once) storage()?.setItem(once, value);
  notice.hidden = true;
}

function passWhatWasRead() {
  let [shown, seconds] = ["", 0];
  setInterval(() => {
    const [first, next] = waiting();
    if (!first?.offsetParent || document.hidden || isCoveredBySheet()) return;
    seconds = wordsOf(first) === shown ? seconds + 1 : 0;
    shown = wordsOf(first);
    const { passes } = first.dataset;
    const isInTheWay = next || (passes === "soon" && document.querySelector("#stage.playing:not([data-slow])"));
    if (passes !== undefined && seconds >= READING_SECONDS && isInTheWay) close(first);
  }, 1000);
}

/** Whoever has had time to read a result, or has gone on from it themselves, need not be told of it afterwards. */
function noteResultsThatWereSeen() {
  let seconds = 0;
  const isShown = () => byId("again") && byId("party")?.dataset.member && !byId("party")?.dataset.hall;
  const note = () => storage()?.setItem(`ended ${byId("stage")?.dataset.of}`, byId("version")?.dataset.match ?? "");
  on("command:sending", ({ detail: { form } }) => isShown() && form.closest("#again") && note());
  setInterval(() => {
    const isHidden = document.hidden || isCoveredBySheet() || root.classList.contains("staging");
    seconds = isShown() && !isHidden ? seconds + 1 : 0;
    if (seconds === RESULT_SECONDS) note();
  }, 1000);
}

/** A notice moves the board, on which a picked piece is about to be put down. */
function guardTheBoard() {
  const stage = () => byId("stage")?.offsetTop;
  let top = stage();
  new MutationObserver(() => {
    if (document.querySelector("#play input:checked") && stage() !== top) letScreenSettle();
    top = stage();
  }).observe(byId("notices") ?? root, { subtree: true, childList: true, attributeFilter: ["hidden"] });
}

export function startNoticeQueue() {
  nowAndOnUpdate(() => {
    const current = all("#notices > *").map(wordsOf);
    for (const words of closed) if (!current.includes(words)) closed.delete(words);
    for (const notice of waiting()) if (wasClosed(notice)) notice.hidden = true;
  });
  on("notice:dismissed", ({ detail: notice }) => close(notice));
  passWhatWasRead();
  noteResultsThatWereSeen();
  guardTheBoard();
}
