// Reloads a page that is out of date, between moves. What must outlast the reload goes in `history.state`.

import { byId, on, required, root } from "../page.js";

const TYPING_PAUSE_MS = 5000;
const FIRST_PATIENCE_MS = 10000;
const FORGOTTEN_AFTER_MS = 6 * 3600000;

let lacksModules = false;

export function reloadWhenPossible() {
  lacksModules = true;
}

/**
 * How long a page must have been out of date without a break. While processes of two releases take turns a reload
 * settles nothing, and each answer of the page's own release starts this wait anew.
 * @param {number} reloads
 */
const patienceAfter = (reloads) => (reloads ? FIRST_PATIENCE_MS * 2 ** (reloads - 1) : 0);

/** @param {number} reloads */
function reload(reloads) {
  const fields = [...document.querySelectorAll("input")].filter(({ type }) => type === "text");
  const drafts = fields.filter(({ value, defaultValue }) => value !== defaultValue).map(({ id, value }) => [id, value]);
  const sheet = document.querySelector(".sheet.open");
  // The answer to a plain post stands at the form's address, and reloading that would post again.
  const { room } = required("#connection", HTMLElement).dataset;
  const address = `${room}${location.search}${sheet ? `#${sheet.id}` : ""}`;
  history.replaceState({ reloads, reloadedAt: Date.now(), drafts }, "", address);
  location.reload();
}

/** @param {() => boolean} [isSending] */
export function startReloads(isSending) {
  const { reloads = 0, reloadedAt = 0, drafts = [] } = history.state ?? {};
  for (const [id, value] of drafts) {
    const field = byId(id);
    if (field instanceof HTMLInputElement) field.value = value;
  }
  if (drafts.length) history.replaceState({ reloads, reloadedAt }, "");

  let [staleSince, typedAt, isLeaving] = [Infinity, 0, false];
  on("input", () => {
    typedAt = Date.now();
  });
  // It acts only on word from the server, which each poll and heartbeat brings, so no page reloads while offline.
  on("connection:state", ({ detail: state }) => {
    const now = Date.now();
    const isStale = state === "outdated" || (lacksModules && (state === "live" || state === "polling"));
    staleSince = isStale ? Math.min(staleSince, now) : Infinity;
    const recent = now - reloadedAt < FORGOTTEN_AFTER_MS ? reloads : 0;
    const isBusy = isSending?.() || root.classList.contains("staging") || now - typedAt < TYPING_PAUSE_MS;
    if (isLeaving || isBusy || now - staleSince < patienceAfter(recent)) return;
    isLeaving = true;
    reload(recent + 1);
  });
}
