// A sound and a notification on a player's turn, from a tab that is open but hidden.

import { showNotice } from "../controls/notices.js";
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

export function startTurnAlerts() {
  const control = byId("prefer-alerts");
  if (!control) return;
  control.hidden = !window.isSecureContext || !window.Notification || Notification.permission === "denied";
  control.addEventListener("click", async () => {
    const isWanted = !prefers(PREFERENCE);
    const isOn = isWanted && (await Notification.requestPermission()) === "granted";
    if (isWanted && !isOn) showNotice(control.dataset.refused);
    prefer(PREFERENCE, isOn);
    control.setAttribute("aria-checked", String(isOn));
    if (isOn) navigator.serviceWorker?.register(worker).catch(() => {});
  });
}
