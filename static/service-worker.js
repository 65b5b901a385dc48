// Phones show notifications only through a service worker. This one does nothing else: it caches no page.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  const { title, body, url, tag, lang } = event.data?.json() ?? {};
  const options = { body, tag, lang, renotify: true, data: url };
  event.waitUntil(worker.registration.showNotification(title, options));
});

/** @param {string} url */
async function showPage(url) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true, type: "window" });
  return tabs.find((tab) => tab.url === url)?.focus() ?? worker.clients.openWindow(url);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data));
});
