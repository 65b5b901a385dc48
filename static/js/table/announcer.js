// Tells of a change outside the table too: in the tab's title, and once to a screen reader.

import { showNotice } from "../controls/notices.js";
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

/** @param {HTMLElement} part */
function isInSight(part) {
  const { x, y, width, height } = part.getBoundingClientRect();
  return (
    !document.querySelector(".sheet.open") && part.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  );
}

/** What concerns the reader is repeated over the page, if they are scrolled away from it or in a sheet. */
function followNews() {
  const told = () => all("#news p, #announcement p, #doorway p:first-of-type, #clock [data-announce]");
  const textOf = (/** @type {HTMLElement} */ line) => line.textContent.replace(/\s+/g, " ").trim();
  let known = told().map(textOf);
  on("page:updated", () => {
    const fresh = told().find((line) => !known.includes(textOf(line)));
    known = told().map(textOf);
    if (fresh?.offsetParent && !isInSight(fresh)) showNotice(textOf(fresh), true);
  });
}

export function startAnnouncer() {
  let status = byId("stage")?.className;
  let announced = newsOnPage();
  nowAndOnUpdate(() => {
    document.title = byId("heading")?.dataset.title ?? document.title;
  });
  on("page:moved", () => scrollTo(0, 0));
  on("page:updated", () => {
    // A match that begins or ends has its news at the top.
    if (status !== byId("stage")?.className) scrollTo(0, 0);
    status = byId("stage")?.className;
    const news = newsOnPage();
    announce([...news].filter(([key]) => !announced.has(key)).map(([, text]) => text));
    announced = news;
  });
  followNews();
}
