// Sends each form[data-command] without leaving the page.

import { fadeNotice, showNotice, showUnreachable } from "../controls/notices.js";
import { applyFrame } from "../live/frames.js";
import { all, byId, closest, emit, on, ownZone } from "../page.js";
import { sendCommand } from "./sender.js";
import { onSubmit } from "./taps.js";

/**
 * The commands that are on their way.
 * @type {Set<{ form: HTMLFormElement, sent: string, answer: Promise<unknown> }>}
 */
const pending = new Set();

/** @type {import("./sender.js").Command["shortcut"]} */
let socket;

/** @param {typeof socket} send A move costs the server less on a socket that is open anyway. */
export function sendMovesThrough(send) {
  socket = send;
}

export const isSending = () => pending.size > 0;

/** @type {(form: HTMLFormElement, button: HTMLButtonElement | null) => URLSearchParams} */
export function fieldsOf(form, button) {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form)) fields.append(name, String(value));
  if (fields.has("zone")) fields.set("zone", ownZone() ?? fields.get("zone") ?? "");
  if (button?.name) fields.append(button.name, button.value);
  return fields;
}

/**
 * Gives a check of whether the page has stopped asking for what was sent. The command then arrived, or no longer matters.
 * @type {(fields: URLSearchParams, button: HTMLButtonElement | null) => () => boolean}
 */
const watchTurn = (fields, button) => () =>
  button?.isConnected === false || (fields.has("turn") && fields.get("turn") !== byId("version")?.dataset.turn);

/** @param {() => boolean} isDisproved Only the answer may have been lost. */
function sayUnreachableUnless(isDisproved) {
  if (isDisproved()) return;
  showUnreachable();
  const line = byId("notice")?.firstChild;
  on("page:updated", function withdraw() {
    if (isDisproved()) line?.remove();
    if (!line?.isConnected) document.removeEventListener("page:updated", withdraw);
  });
}

/** @type {(form: HTMLFormElement, button: HTMLButtonElement | null) => Promise<void>} */
async function send(form, button) {
  const repeatable = button?.name === "move" || button?.name === "guess";
  const fields = fieldsOf(form, button);
  const earlier = repeatable ? [] : [...pending].filter((other) => other.form === form);
  if (earlier.some(({ sent }) => sent === String(fields))) return;
  button?.classList.add("pending");
  showNotice("");

  const { sending = "" } = document.body.dataset;
  const onSlow = () => hasMovedOn() || showNotice(sending, true);
  const hasMovedOn = watchTurn(fields, button);
  const isForThisRoom = new URL(form.action).pathname === `${byId("connection")?.dataset.room}/do`;
  const shortcut = repeatable && isForThisRoom ? socket : undefined;
  const post = () => sendCommand(window, { url: form.action, fields, repeatable, shortcut, onSlow });
  // Two lines of chat must arrive in their order.
  const command = { form, sent: String(fields), answer: earlier.pop()?.answer.then(post) ?? post() };
  pending.add(command);
  emit("command:sending", { form, button });
  const answer = await command.answer;
  // A form that leads to another page stays shut until that page is here.
  if (answer?.redirect) return location.assign(answer.redirect);

  pending.delete(command);
  button?.classList.remove("pending");
  if (byId("notice")?.textContent === sending) showNotice("");
  if (answer?.text) applyFrame(answer.text);
  else if (!answer) sayUnreachableUnless(hasMovedOn);
  fadeNotice();
  const accepted = answer !== null && answer.status < 300;
  const code = answer && !accepted ? byId("notice")?.dataset.code : undefined;
  if (code) form.dataset.refused = code;
  else delete form.dataset.refused;
  if (accepted && form.matches("[data-command~=reset]")) form.reset();
  emit("command:sent", { form, fields, accepted, code });
}

export function startForms() {
  onSubmit("[data-command]", send);
  // Going back may bring this page out of the browser's cache, just as it was left.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    pending.clear();
    for (const button of all(".pending")) button.classList.remove("pending");
  });
  on("change", (event) => closest(event, "[data-missing]") && showNotice(""));
  /** @param {Event} event */
  function sayWhatIsMissing(event) {
    const missing = closest(event, "[data-missing]")?.dataset.missing;
    if (!missing) return;
    event.preventDefault();
    showNotice(missing);
  }
  on("invalid", sayWhatIsMissing, true);
}
