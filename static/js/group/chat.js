// Pops each new line of chat up at its speaker's seat, counts the unread, and clears what has been sent.

import { afterPaint, all, byId, closest, inPageDigits, on } from "../page.js";
import { announce } from "../table/announcer.js";

const POP_UP_MS = 3500;
const UNDER_THE_BAR = 52;

const lines = () => all("#chat-lines > li");
const isInSight = () => Boolean(byId("chat-lines")?.offsetParent);
const scrollToNewest = () => byId("chat-lines")?.scrollTo(0, 1e9);

/** @param {HTMLElement} line */
function popUp(line) {
  const { from } = line.dataset;
  const seat = document.querySelector(`#stage [data-member="${from}"]`)?.getBoundingClientRect();
  const atSeat = seat?.width && seat.top > 40 && seat.bottom < innerHeight - 50;
  const [name, said] = ["bdi", ".said"].map((part) => line.querySelector(part)?.cloneNode(true) ?? "");
  const isShownAlready =
    (!atSeat && isInSight()) || byId("speech")?.textContent === line.querySelector(".said")?.textContent;
  if (isShownAlready) return;
  const bubble = document.createElement("p");
  bubble.className = "pop-up";
  bubble.dataset.from = from;
  bubble.setAttribute("aria-hidden", "true");
  bubble.append(...(atSeat ? [said] : [name, ": ", said]));
  document.querySelector(`.pop-up[data-from="${from}"]`)?.remove();
  document.body.append(bubble);
  // Its bounding box is still a point, since it grows as it pops up.
  const width = bubble.offsetWidth;
  const middle = atSeat ? seat.left + seat.width / 2 : innerWidth / 2;
  bubble.style.left = `${Math.max(4, Math.min(innerWidth - width - 4, middle - width / 2))}px`;
  bubble.style.top = `${atSeat ? seat.top + seat.height * 0.6 : UNDER_THE_BAR}px`;
  setTimeout(() => bubble.remove(), POP_UP_MS);
}

function followLines() {
  const ids = () => new Set(lines().map(({ id }) => id));
  let known = ids();
  let [unread, readsOlderLines] = [0, false];

  /** @param {number} count */
  function showUnread(count) {
    unread = count;
    const [badge, text] = [byId("unread"), count ? inPageDigits(count) : ""];
    if (badge && badge.textContent !== text) badge.textContent = text;
  }

  /** @param {Event} event */
  function noteScrolling(event) {
    const list = closest(event, "#chat-lines");
    if (list) readsOlderLines = list.scrollHeight - list.scrollTop - list.clientHeight > 30;
  }

  on("page:moved", () => {
    known = ids();
    showUnread(0);
    scrollToNewest();
  });
  on("page:updated", () => {
    // The bar may have been sent again.
    showUnread(unread);
    const shown = lines();
    // An older line that comes into the list, because a newer one was deleted, is no news.
    const fresh = shown.slice(shown.map(({ id }) => known.has(id)).lastIndexOf(true) + 1);
    known = ids();
    if (!fresh.length) return;
    fresh.slice(-3).forEach(popUp);
    const others = fresh.filter((line) => !line.matches(".mine"));
    announce(others.map((line) => line.textContent));
    if (!isInSight()) showUnread(unread + others.filter((line) => !line.matches(".reaction")).length);
    if (!readsOlderLines || others.length < fresh.length) scrollToNewest();
  });
  on("scroll", noteScrolling, true);
  on("sheet:opened", ({ detail: sheet }) => {
    if (!sheet.contains(byId("chat-lines"))) return;
    showUnread(0);
    scrollToNewest();
  });
  // The keyboard has come up.
  addEventListener("resize", () => readsOlderLines || scrollToNewest());
  afterPaint(scrollToNewest);
}

/**
 * The field is free for the next line at once. A line that was not stored comes back into it.
 * @param {HTMLInputElement} field
 */
function clearWhatWasSent(field) {
  on("command:sending", ({ detail: { form } }) => {
    if (form === field.form) field.value = "";
  });
  on("command:sent", ({ detail: { form, fields, accepted } }) => {
    if (!accepted && form === field.form) field.value = `${fields.get(field.name)} ${field.value}`.trim();
  });
}

export function startChat() {
  followLines();
  const field = byId("message");
  if (field instanceof HTMLInputElement) clearWhatWasSent(field);
}
