// Asks for the next night in the host's own time zone. With no script, the field is in UTC.

import { inFull } from "../controls/dates.js";
import { byId, required } from "../page.js";

export function startNightField() {
  const field = byId("night");
  if (!(field instanceof HTMLInputElement)) return;
  const changed = () => {
    const date = new Date(field.value);
    required("#night-ms", HTMLInputElement).value = field.value && String(date.getTime());
    required("#night-in-words", HTMLElement).textContent = field.value && inFull(date);
  };
  if (field.dataset.ms && field.value === field.defaultValue) {
    const time = Number(field.dataset.ms);
    field.value = new Date(time - new Date(time).getTimezoneOffset() * 60000).toISOString().slice(0, 16);
  }
  field.addEventListener("input", changed);
  changed();
}
