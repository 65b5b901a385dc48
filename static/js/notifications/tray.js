// Takes a room's notifications out of the tray once its page is looked at.

import { byId, on } from "../page.js";

const { worker = "" } = document.body.dataset;

async function clearTray() {
  if (document.hidden) return;
  const room = byId("connection")?.dataset.room;
  const registration = await navigator.serviceWorker?.getRegistration(worker);
  // Safari ignores tags, so a notification is known by the address that it opens.
  for (const notification of (await registration?.getNotifications()) ?? []) {
    if (new URL(notification.data, location.href).pathname === room) notification.close();
  }
}

export function startClearingTray() {
  // A browser may block service workers, or have them without notifications. Then its tray holds none of ours.
  const clear = () => clearTray().catch(() => {});
  on("visibilitychange", clear);
  // A reminder comes even while the page shows.
  addEventListener("focus", clear);
  on("command:sent", clear);
  on("page:moved", clear);
  clear();
}
