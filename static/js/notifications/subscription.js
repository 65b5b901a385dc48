// This browser's subscription to push notifications, which covers all its groups.

import { root } from "../page.js";

const { home, worker = "" } = document.body.dataset;

/** @type {(method: string, subscription?: PushSubscription) => Promise<void>} */
async function tellServer(method, subscription) {
  const options = { method, body: JSON.stringify(subscription), headers: { "Content-Type": "application/json" } };
  const response = await fetch(`${home}api/me/push?lang=${root.lang}`, options);
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
}

async function activeWorker() {
  const registration = await navigator.serviceWorker.register(worker);
  const starting = registration.installing ?? registration.waiting;
  if (registration.active) return registration;
  await new Promise((resolve) => starting?.addEventListener("statechange", () => registration.active && resolve(null)));
  return registration;
}

export async function subscribe() {
  const { pushManager } = await activeWorker();
  const { key } = await (await fetch(`${home}api/push`)).json();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager.subscribe(options).catch(async (error) => {
    if (error.name !== "InvalidStateError") throw error;
    // One that was made for another key, before a restore, stands in the way of a new one.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
  await tellServer("PUT", subscription);
}

export const unsubscribe = () => tellServer("DELETE");
