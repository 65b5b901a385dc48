// Tells of a change outside the table too: in the tab's title, and once to a screen reader.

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

export function startAnnouncer() {
  let status = byId("stage")?.className;
  let announced = newsOnPage();
  nowAndOnUpdate(() => {
    document.title = byId("heading")?.dataset.title ?? document.title;
  });
  on("page:updated", () => {
    // A match that begins or ends has its news at the top.
    if (status !== byId("stage")?.className) scrollTo(0, 0);
    status = byId("stage")?.className;
    const news = newsOnPage();
    announce([...news].filter(([key]) => !announced.has(key)).map(([, text]) => text));
    announced = news;
  });
}
