// Offers push notifications, or says why none can come. It asks for permission only from a tap.

import { showUnreachable } from "../controls/notices.js";
import { closeSheet } from "../controls/sheets.js";
import { afterPaint, all, byId, closest, nowAndOnUpdate, on } from "../page.js";
import { wantAlerts, wantsAlerts } from "./turn-alerts.js";

// Most visits never subscribe.
const subscription = () => import("./subscription.js");

/**
 * What keeps a push from this browser, by its name in `data-when`.
 * @param {boolean} siteSendsPushes
 */
function obstacleTo(siteSendsPushes) {
  if (!siteSendsPushes || !window.isSecureContext) return "impossible";
  if (window.PushManager && navigator.serviceWorker && window.Notification) {
    return Notification.permission === "denied" ? "denied" : "";
  }
  const isIpad = navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1;
  const isOnHomeScreen = "standalone" in navigator && navigator.standalone;
  return (isIpad || /iPhone|iPad/.test(navigator.userAgent)) && !isOnHomeScreen ? "iphone" : "impossible";
}

/** @type {(offer: HTMLElement, control: HTMLElement) => void} */
function runOffer(offer, control) {
  const { party = "" } = offer.dataset;
  const obstacle = () => obstacleTo("on" in offer.dataset);
  const isAllowed = () => !obstacle() && Notification.permission === "granted";
  // Keys in the browser's storage. The switch holds for every group, and "Not now" for this one.
  const [everywhere, here] = ["called", `called ${party}`];
  let isRenewed = false;

  /** @param {string} state */
  function show(state) {
    offer.hidden = !state;
    for (const part of all("[data-when]", offer)) part.hidden = !part.dataset.when?.includes(state);
  }

  async function subscribe() {
    await (await subscription()).subscribe();
    control.setAttribute("aria-checked", "true");
  }

  async function turnOn() {
    // Where no push can come, a tab that is open can still call.
    if (window.isSecureContext && (await window.Notification?.requestPermission()) === "granted") {
      wantAlerts(true);
      control.setAttribute("aria-checked", "true");
    }
    if (!isAllowed()) return show(obstacle() || "off");
    try {
      await subscribe();
    } catch {
      return show("impossible");
    }
    localStorage.setItem(everywhere, "yes");
    show("");
  }

  /** @param {string} key */
  function decline(key) {
    localStorage.setItem(key, "no");
    control.setAttribute("aria-checked", "false");
    show("");
  }

  async function toggle() {
    if (control.matches("[aria-checked=true]")) {
      wantAlerts(false);
      if (obstacle()) return decline(everywhere);
      return subscription()
        .then(({ unsubscribe }) => unsubscribe())
        .then(() => decline(everywhere), showUnreachable);
    }
    await turnOn();
    // Only a match over days needs the push, so at any other table an open tab is enough.
    if (party && wantsAlerts() && byId("party")?.dataset.offersPush === undefined) show("");
    if (!offer.hidden) closeSheet();
  }

  on("click", (event) => {
    if (closest(event, "#allow-push")) turnOn();
    if (closest(event, "#not-now, #understood")) decline(here);
  });
  control.addEventListener("click", toggle);
  if (wantsAlerts()) control.setAttribute("aria-checked", "true");
  nowAndOnUpdate(() => {
    const { member, offersPush } = byId("party")?.dataset ?? {};
    const answer = localStorage.getItem(everywhere);
    const isOffered = offersPush !== undefined && answer !== "no" && localStorage.getItem(here) !== "no";
    // The Me page belongs to no group.
    control.hidden = Boolean(party) && !member;
    if (answer !== "yes" || !isAllowed()) {
      if (isOffered && offer.hidden) show(obstacle() || "off");
    } else if (!control.hidden && !isRenewed) {
      // Each visit renews it, since the browser may have changed its address, and the reader their language.
      isRenewed = true;
      subscribe().catch(() => show("impossible"));
    }
  });
}

export function startPushOffer() {
  const [offer, control] = [byId("push-offer"), byId("prefer-push")];
  // A browser that blocks cookies throws at any use of its storage, and can hold no seat to be told of.
  if (offer && control && navigator.cookieEnabled) afterPaint(() => runOffer(offer, control));
}
