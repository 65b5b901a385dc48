// Puts the calendar into the reader's own time zone, and gives the time in Tehran beside it.

import { all, byId, ownZone, required, root } from "../page.js";

const TEHRAN = "Asia/Tehran";

/** @type {(milliseconds: number) => string[]} The day and the time on the reader's clock. */
const onOwnClock = (milliseconds) =>
  new Date(milliseconds - new Date(milliseconds).getTimezoneOffset() * 60000).toISOString().slice(0, 16).split("T");

export function startDateForm() {
  const [form, zone] = [byId("date-form"), ownZone()];
  if (!(form && zone)) return;
  const time = required("#night-time", HTMLInputElement);
  const days = all("#days input").filter((one) => one instanceof HTMLInputElement);
  const locale = root.lang === "fa" ? "fa-IR" : "en-GB";
  const named = new Intl.DateTimeFormat(locale, { timeZoneName: "long" }).formatToParts();
  required("#zone-name", HTMLElement).textContent = named.find(({ type }) => type === "timeZoneName")?.value ?? zone;

  const [today] = onOwnClock(Date.now());
  const { ms } = required("#days", HTMLElement).dataset;
  const [chosen, hour] = ms ? onOwnClock(Number(ms)) : [];
  const isUntouched = time.value === time.defaultValue && days.every((day) => day.checked === day.defaultChecked);
  for (const day of days) {
    day.disabled ||= day.value < today;
    if (chosen && isUntouched) day.checked = day.value === chosen;
  }
  if (hour && isUntouched) time.value = hour;

  function sayTehransTime() {
    const line = required("#in-tehran", HTMLElement);
    const moment = new Date(`${days.find((day) => day.checked)?.value}T${time.value}`);
    const options = /** @type {const} */ ({ timeZone: TEHRAN, weekday: "long", hour: "numeric", minute: "2-digit" });
    const isNeeded = zone !== TEHRAN && !Number.isNaN(moment.getTime());
    line.textContent = isNeeded
      ? (line.dataset.words ?? "").replace("TIME", moment.toLocaleString(locale, options))
      : "";
  }
  sayTehransTime();
  form.addEventListener("input", sayTehransTime);
}
