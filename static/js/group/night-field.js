// Asks for the next night in the host's own time zone. With no script, the fields are in UTC.

import { byId, required } from "../page.js";

export function startNightField() {
  const day = byId("night");
  if (!(day instanceof HTMLInputElement)) return;
  const time = required("#night-time", HTMLInputElement);
  required("#night-zone", HTMLInputElement).value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!day.dataset.ms || day.value !== day.defaultValue) return;
  const moment = new Date(Number(day.dataset.ms));
  const [date, clock] = new Date(moment.getTime() - moment.getTimezoneOffset() * 60000).toISOString().split("T");
  day.value = day.type === "date" ? date : moment.toLocaleDateString("fa-IR");
  time.value = clock.slice(0, 5);
}
