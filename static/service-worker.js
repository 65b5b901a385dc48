// Phones show notifications only through a service worker. This one serves them alone: it caches no page.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  const { title, body, url, tag, lang } = event.data?.json() ?? {};
  const options = { body, tag, lang, renotify: true, data: url };
  event.waitUntil(worker.registration.showNotification(title, options));
});

// The site may be served under a path, and this file is in its `static` folder.
/** @param {string} path */
const api = (path) => new URL(`../api/${path}`, worker.location.href);

async function subscribeAgain() {
  // Not every browser hands over the old subscription, and a restore may have changed the key in it.
  const { key } = await (await fetch(api("push"))).json();
  return worker.registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/**
 * If this fails, the next visit to a group's page renews the subscription.
 * @param {PushSubscription | null | undefined} replacement the browser's own, if it has made one
 */
async function renew(replacement) {
  const body = JSON.stringify(replacement ?? (await subscribeAgain()));
  const response = await fetch(api("me/push"), {
    method: "PUT",
    body,
    headers: { "Content-Type": "application/json" },
  });
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
}

worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event.newSubscription)));

/** @param {string} url */
async function showPage(url) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true, type: "window" });
  return tabs.find((tab) => tab.url === url)?.focus() ?? worker.clients.openWindow(url);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data));
});
