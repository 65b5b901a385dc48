// Pops each new line of chat up at its speaker's seat, counts the unread, and clears what has been sent.

import { afterPaint, all, byId, closest, inPageDigits, on } from "../page.js";
import { announce } from "../table/announcer.js";

const POP_UP_MS = 3500;

/** @param {HTMLElement} line */
const numberOf = (line) => Number(line.id.slice("line-".length));
const lines = () => all("#chat-lines > li, #reaction-lines > li").sort((a, b) => numberOf(a) - numberOf(b));
const isInSight = () => Boolean(byId("chat-lines")?.offsetParent);
const scrollToNewest = () => byId("chat-lines")?.scrollTo(0, 1e9);

/** @param {HTMLElement} line */
function popUp(line) {
  const { from } = line.dataset;
  const seat = document.querySelector(`#stage [data-member="${from}"]`)?.getBoundingClientRect();
  const atSeat = seat && seat.top > 40 && seat.bottom < innerHeight - 50;
  const [name, said] = ["bdi", ".said"].map((part) => line.querySelector(part)?.cloneNode(true) ?? "");
  const bubble = document.createElement("p");
  bubble.className = "pop-up";
  bubble.dataset.from = from;
  bubble.setAttribute("aria-hidden", "true");
  bubble.append(...(atSeat ? [said] : [name, ": ", said]));
  document.querySelector(`.pop-up[data-from="${from}"]`)?.remove();
  document.body.append(bubble);
  // Its bounding box is still a point, since it grows as it pops up.
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const middle = atSeat ? seat.left + seat.width / 2 : innerWidth / 2;
  bubble.style.left = `${Math.max(4, Math.min(innerWidth - width - 4, middle - width / 2))}px`;
  bubble.style.top = `${atSeat ? seat.top + seat.height * 0.6 : innerHeight - height - 64}px`;
  setTimeout(() => bubble.remove(), POP_UP_MS);
}

function followLines() {
  let newest = Math.max(0, ...lines().map(numberOf));
  let [unread, readsOlderLines] = [0, false];

  /** @param {number} count */
  function showUnread(count) {
    unread = count;
    byId("unread")?.replaceChildren(...(count ? [inPageDigits(count)] : []));
  }

  /** @param {Event} event */
  function noteScrolling(event) {
    const list = closest(event, "#chat-lines");
    if (list) readsOlderLines = list.scrollHeight - list.scrollTop - list.clientHeight > 30;
  }

  on("page:moved", () => {
    newest = Math.max(0, ...lines().map(numberOf));
    showUnread(0);
    scrollToNewest();
  });
  on("page:updated", () => {
    const fresh = lines().filter((line) => numberOf(line) > newest);
    if (!fresh.length) return;
    newest = Math.max(...fresh.map(numberOf));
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
  afterPaint(scrollToNewest);
}

/** At a side table, a line for the whole party puts a dot on the chat's button. */
function followParty() {
  const newest = () => Number(byId("open-party")?.dataset.newest ?? 0);
  let read = newest();
  on("page:moved", () => {
    read = newest();
  });
  on("page:updated", () => {
    const list = byId("party-lines");
    if (list?.offsetParent) read = newest();
    list?.scrollTo(0, 1e9);
    byId("open-chat")?.classList.toggle("has-news", newest() > read);
  });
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
  followParty();
  for (const field of all("#message, #party-message")) if (field instanceof HTMLInputElement) clearWhatWasSent(field);
}
