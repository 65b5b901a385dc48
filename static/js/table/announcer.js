// Tells of a change outside the table too: in the tab's title, and once to a screen reader.

import { showNotice } from "../controls/notices.js";
import { isCoveredBySheet } from "../controls/sheets.js";
import { all, byId, nowAndOnUpdate, on } from "../page.js";

const KEPT_MS = 10000;

/** @param {string[]} texts */
export function announce(texts) {
  if (!texts.length) return;
  const line = document.createElement("p");
  line.textContent = texts.join(" ");
  byId("announcer")?.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}

export const withdrawAnnouncements = () => byId("announcer")?.replaceChildren();

function newsOnPage() {
  const news = new Map();
  for (const part of all("[data-announce]")) {
    const text = part.textContent.replace(/\s+/g, " ").trim();
    // Two rounds can end in the same words. The id inside tells them apart.
    news.set(`${part.firstElementChild?.id ?? ""} ${text}`, text);
  }
  return news;
}

/** What concerns the reader is repeated over a sheet that hides it. */
function followNews() {
  const told = () => all("#news p, #announcement p, #doorway p:first-of-type, #holdup [data-announce]");
  const textOf = (/** @type {HTMLElement} */ line) => line.textContent.replace(/\s+/g, " ").trim();
  let known = told().map(textOf);
  on("page:updated", () => {
    const fresh = told().find((line) => !known.includes(textOf(line)));
    known = told().map(textOf);
    const direction = fresh?.querySelector("#announcement [dir]")?.getAttribute("dir") ?? "";
    if (fresh && isCoveredBySheet()) showNotice(textOf(fresh), true, direction);
  });
}

export function startAnnouncer() {
  let status = byId("stage")?.className;
  let announced = newsOnPage();
  nowAndOnUpdate(() => {
    document.title = byId("heading")?.dataset.title ?? document.title;
  });
  // The focus cannot go to what a scene keeps hidden.
  on("scene:ended", () => document.activeElement === document.body && byId("prompt")?.focus({ preventScroll: true }));
  on("page:updated", () => {
    // A match that begins or ends has its news at the top.
    if (status !== byId("stage")?.className) for (const view of all("#stage, .view")) view.scrollTop = 0;
    status = byId("stage")?.className;
    const news = newsOnPage();
    announce([...news].filter(([key]) => !announced.has(key)).map(([, text]) => text));
    announced = news;
  });
  followNews();
}
