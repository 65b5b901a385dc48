// The form that starts a match around one phone shows as many names as the game has seats, one empty field at a time.

import { byId, required } from "../page.js";

const FEWEST_SHOWN = 3;

/** @param {HTMLElement} form */
function fitNameFields(form) {
  const seats = Number(required("[name=game]:checked", HTMLElement, form).dataset.seats);
  const fields = [...required("#players", HTMLElement, form).querySelectorAll("input")];
  const wanted = Math.max(FEWEST_SHOWN, ...fields.map((field, index) => (field.value ? index + 2 : 0)));
  for (const [index, field] of fields.entries()) {
    field.disabled = index >= Math.min(seats, wanted);
    field.parentElement?.toggleAttribute("hidden", field.disabled);
  }
}

export function startNameFields() {
  const form = byId("around-one-phone");
  if (!form) return;
  form.addEventListener("input", () => fitNameFields(form));
  fitNameFields(form);
}
