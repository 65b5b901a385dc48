// A sound and a notification on a player's turn, from a tab that is open but hidden.

import { prefer, prefers } from "../controls/preferences.js";
import { byId, required } from "../page.js";
import { playTune } from "../table/sounds.js";

// Its name in the cookie.
const PREFERENCE = "nudge";
const { worker = "" } = document.body.dataset;

export async function alertOfTurn() {
  if (!prefers(PREFERENCE)) return;
  playTune("turn");
  if (window.Notification?.permission !== "granted") return;
  const title = byId("heading")?.dataset.title ?? document.title;
  const icon = required("[rel=apple-touch-icon]", HTMLLinkElement).href;
  const options = { tag: "turn", renotify: true, data: location.href, icon };
  try {
    new Notification(title, options).onclick = () => focus();
  } catch {
    // Phones show one only through a service worker.
    (await navigator.serviceWorker?.getRegistration(worker))?.showNotification(title, options);
  }
}

/** @param {boolean} isOn The one switch for notifications says. */
export function wantAlerts(isOn) {
  prefer(PREFERENCE, isOn);
  if (isOn) navigator.serviceWorker?.register(worker).catch(() => {});
}

export const wantsAlerts = () => prefers(PREFERENCE) && window.Notification?.permission === "granted";
