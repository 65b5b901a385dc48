// Writes dates in the reader's own time zone and calendar, which on a Persian page is the Jalali one.

import { serverNow } from "../live/server-time.js";
import { afterPaint, all, on, root } from "../page.js";

const DAY_MS = 86400000;
const locale = root.lang === "fa" ? "fa-IR" : navigator.language.startsWith("en") ? undefined : "en-GB";

/** @type {(date: Date) => string} */
const weekdayOf = (date) => date.toLocaleString(locale, { weekday: "long" });
/** @type {(date: Date) => string} */
const timeOf = (date) => date.toLocaleString(locale, { hour: "numeric", minute: "2-digit" });

/** @type {(date: Date, isDayOnly?: boolean) => string} */
function inFull(date, isDayOnly) {
  const year = Math.abs(date.getTime() - Date.now()) > 180 * DAY_MS ? "numeric" : undefined;
  const day = date.toLocaleString(locale, { day: "numeric", month: "long", year });
  if (isDayOnly) return `${weekdayOf(date)} ${day}`;
  // Beside Persian digits, a middle dot looks like a zero.
  return `${weekdayOf(date)} ${day}${root.lang === "fa" ? "، " : " · "}${timeOf(date)}`;
}

/** @type {(date: Date, pattern: string) => string} */
function asPeopleSay(date, pattern) {
  const [then, today] = [date.getTime(), serverNow()].map((time) => new Date(time).setHours(12, 0, 0, 0));
  const days = Math.round((then - today) / DAY_MS);
  if (days < 0 || days > 6) return inFull(date);
  const day =
    days < 2 ? new Intl.RelativeTimeFormat(root.lang, { numeric: "auto" }).format(days, "day") : weekdayOf(date);
  return pattern.replace("DAY", day).replace("TIME", timeOf(date));
}

function writeDates() {
  for (const time of all("time[data-ms]")) {
    const { ms, soon, dayOnly } = time.dataset;
    // "Tomorrow" turns into "today" while a page stays open. Any other date is written once.
    if (!soon && dayOnly === undefined && !time.textContent.includes("UTC")) continue;
    const date = new Date(Number(ms));
    const words = soon ? asPeopleSay(date, soon) : inFull(date, dayOnly === "");
    if (time.textContent !== words) time.textContent = words;
  }
}

export function startDates() {
  afterPaint(writeDates);
  on("page:updated", writeDates);
  setInterval(writeDates, 60000);
}
