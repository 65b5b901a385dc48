// Subscribes this browser to a room's pushes. It asks for permission only from a tap.

function offerCallBack(offer, control) {
  const { api, party, worker, on } = offer.dataset;
  const isIphone = /iPhone|iPad/.test(navigator.userAgent) || (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);
  const canPush = on !== undefined && Boolean(window.isSecureContext && window.PushManager && navigator.serviceWorker && window.Notification);
  const needsHomeScreen = on !== undefined && window.isSecureContext && isIphone && !navigator.standalone;
  const obstacle = () => (!canPush ? (needsHomeScreen ? "iphone" : "impossible") : Notification.permission === "denied" ? "denied" : "");
  // A yes holds for every room of this browser, until it is turned off for one.
  const answer = () => localStorage.getItem(`called ${party}`) ?? localStorage.getItem("called");
  let subscribedAs;

  function show(state) {
    offer.hidden = !state;
    for (const part of all("[data-when]", offer)) part.hidden = !part.dataset.when.includes(state);
  }

  async function ask(method, subscription) {
    const options = { method, body: subscription && JSON.stringify(subscription), headers: { "Content-Type": "application/json" } };
    const response = await fetch(`${api}/rooms/${party}/push?lang=${page.lang}`, options);
    if (!response.ok) throw new Error(response.status);
  }

  async function subscribe() {
    const registration = await navigator.serviceWorker.register(worker);
    const starting = registration.installing ?? registration.waiting;
    if (!registration.active) await new Promise((resolve) => starting.addEventListener("statechange", () => registration.active && resolve()));
    const { key } = await (await fetch(`${api}/push`)).json();
    const options = { userVisibleOnly: true, applicationServerKey: key };
    const { pushManager } = registration;
    // One that was made for another key, before a restore, stands in the way of a new one.
    const subscription = await pushManager.subscribe(options).catch(async (error) => {
      if (error.name !== "InvalidStateError") throw error;
      await (await pushManager.getSubscription())?.unsubscribe();
      return pushManager.subscribe(options);
    });
    await ask("PUT", subscription);
    control.setAttribute("aria-checked", true);
  }

  async function turnOn() {
    if (!obstacle()) await Notification.requestPermission();
    if (obstacle() || Notification.permission !== "granted") return show(obstacle() || "off");
    await subscribe().then(() => {
      for (const name of ["called", `called ${party}`]) localStorage.setItem(name, "yes");
      show("");
    }, () => show("impossible"));
  }

  function decline() {
    localStorage.setItem(`called ${party}`, "no");
    control.setAttribute("aria-checked", false);
    show("");
  }

  function follow() {
    const { member, calls } = byId("party").dataset;
    const isWanted = answer() === "yes" && canPush && Notification.permission === "granted";
    control.hidden = !member;
    if (isWanted && member && subscribedAs !== member && (calls !== undefined || localStorage.getItem(`called ${party}`))) {
      // Each visit renews it, since the browser may have changed its address, and the reader their language.
      subscribedAs = member;
      subscribe().catch(() => show("impossible"));
    } else if (!isWanted && calls !== undefined && answer() !== "no" && offer.hidden) show(obstacle() || "off");
  }

  byId("call-me").addEventListener("click", turnOn);
  for (const button of all("#not-now, #understood")) button.addEventListener("click", decline);
  control.addEventListener("click", async () => {
    if (control.getAttribute("aria-checked") === "true") return ask("DELETE").then(decline, () => showNotice(document.body.dataset.unreachable));
    await turnOn();
    if (!offer.hidden) closeSheet();
  });
  document.addEventListener("room:swapped", follow);
  follow();
}

// The next visit to a slow match begins with what happened after this turn. A tab that was left open gets that too.
function noteWhatWasSeen() {
  const seen = () => `${byId("version").dataset.match}-${byId("version").dataset.turn}`;
  let noted = seen();
  let leftAt = Infinity;
  document.addEventListener("visibilitychange", () => document.hidden && (leftAt = Date.now()));
  for (const change of ["room:swapped", "visibilitychange"]) {
    document.addEventListener(change, () => {
      if (document.hidden || !byId("stage").dataset.slow) return;
      if (Date.now() - leftAt > 600000) return location.reload();
      leftAt = Infinity;
      if (noted !== seen()) document.cookie = `dorehami_looked=${(noted = seen())}; path=${byId("connection").dataset.room}; max-age=2592000; samesite=lax`;
    });
  }
}

if (byId("call-back") && byId("version")) {
  afterPaint(() => {
    // A browser that blocks cookies throws at any use of its storage, and can hold no seat to be called to.
    if (navigator.cookieEnabled) offerCallBack(byId("call-back"), byId("prefer-called"));
  });
  noteWhatWasSeen();
}
