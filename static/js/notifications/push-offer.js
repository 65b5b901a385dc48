// Offers push notifications, or says why none can come. It asks for permission only from a tap.

import { showUnreachable } from "../controls/notices.js";
import { closeSheet } from "../controls/sheets.js";
import { afterPaint, all, byId, closest, nowAndOnUpdate, on } from "../page.js";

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
  // Keys in the browser's storage. A yes holds for every group, until it is turned off for one.
  const [everywhere, here] = ["called", `called ${party}`];
  let subscribedAs = "";

  /** @param {string} state */
  function show(state) {
    offer.hidden = !state;
    for (const part of all("[data-when]", offer)) part.hidden = !part.dataset.when?.includes(state);
  }

  async function subscribe() {
    await (await subscription()).subscribe(party);
    control.setAttribute("aria-checked", "true");
  }

  async function turnOn() {
    if (!obstacle()) await Notification.requestPermission();
    if (!isAllowed()) return show(obstacle() || "off");
    try {
      await subscribe();
    } catch {
      return show("impossible");
    }
    for (const key of [everywhere, here]) localStorage.setItem(key, "yes");
    show("");
  }

  function decline() {
    localStorage.setItem(here, "no");
    control.setAttribute("aria-checked", "false");
    show("");
  }

  async function toggle() {
    if (control.matches("[aria-checked=true]")) {
      return subscription()
        .then(({ unsubscribe }) => unsubscribe(party))
        .then(decline, showUnreachable);
    }
    await turnOn();
    if (!offer.hidden) closeSheet();
  }

  on("click", (event) => {
    if (closest(event, "#allow-push")) turnOn();
    if (closest(event, "#not-now, #understood")) decline();
  });
  control.addEventListener("click", toggle);
  nowAndOnUpdate(() => {
    const { member, offersPush } = byId("party")?.dataset ?? {};
    const answer = localStorage.getItem(here) ?? localStorage.getItem(everywhere);
    const isOffered = offersPush !== undefined;
    control.hidden = !member;
    if (answer !== "yes" || !isAllowed()) {
      if (isOffered && answer !== "no" && offer.hidden) show(obstacle() || "off");
    } else if (member && subscribedAs !== member && (isOffered || localStorage.getItem(here))) {
      // Each visit renews it, since the browser may have changed its address, and the reader their language.
      subscribedAs = member;
      subscribe().catch(() => show("impossible"));
    }
  });
}

export function startPushOffer() {
  const [offer, control] = [byId("push-offer"), byId("prefer-push")];
  // A browser that blocks cookies throws at any use of its storage, and can hold no seat to be told of.
  if (offer && control && navigator.cookieEnabled) afterPaint(() => runOffer(offer, control));
}
