// Phones show notifications only through a service worker. This one does nothing else: it caches no page.

addEventListener("install", () => skipWaiting());

addEventListener("push", (event) => {
  const { title, body, url, tag, lang } = event.data.json();
  event.waitUntil(registration.showNotification(title, { body, tag, lang, renotify: true, data: url }));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(clients.matchAll({ includeUncontrolled: true, type: "window" }).then((tabs) => {
    const tab = tabs.find(({ url }) => url === event.notification.data);
    return tab ? tab.focus() : clients.openWindow(event.notification.data);
  }));
});
