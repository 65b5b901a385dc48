// Quiet, generated sounds, and the call to a player whose tab is hidden. Only public things make a sound.

// Notes in hertz, from the Persian mode of Shur on D, whose second is a quarter tone flat. Each game adds its own.
const TUNES = {
  turn: [587, 784],
  suspense: [294, 320, 294, 320],
  end: [587, 698, 784, 880, 784, 1175],
};
const AUDIO_STARTS_MS = 300;
let audio;

function pluck(tune) {
  if (audio?.state !== "running") return;
  tune.forEach((hertz, index) => {
    const start = audio.currentTime + index * 0.11;
    const string = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0.05, start).exponentialRampToValueAtTime(0.0005, start + 0.5);
    string.connect(loudness).connect(audio.destination);
    string.start(start);
    string.stop(start + 0.5);
  });
}

async function notify() {
  if (window.Notification?.permission !== "granted") return;
  const options = { tag: "turn", renotify: true, data: location.href, icon: document.querySelector("[rel=apple-touch-icon]").href };
  try {
    new Notification(document.title, options).onclick = () => focus();
  } catch {
    const worker = await navigator.serviceWorker?.getRegistration(byId("prefer-nudge").dataset.notifier);
    worker?.showNotification(document.title, options);
  }
}

function listenToTable() {
  const sounding = () => all("[data-sound]");
  let heard = new Set(sounding().map(({ id }) => id));
  let calledFor = byId("heading").dataset.yourTurn;

  document.addEventListener("room:swapped", () => {
    const fresh = sounding().filter(({ id }) => !heard.has(id)).map(({ dataset }) => dataset.sound);
    heard = new Set(sounding().map(({ id }) => id));
    const { yourTurn } = byId("heading").dataset;
    const called = yourTurn && yourTurn !== calledFor;
    calledFor = yourTurn;
    if (document.hidden) {
      if (!called || !prefers("nudge")) return;
      pluck(TUNES.turn);
      notify();
    } else if (!show && (fresh.length || called)) sound(fresh[0] ?? "turn");
  });
  const sound = (tune) => tune && !prefers("muted") && pluck(TUNES[tune]);
  document.addEventListener("scene:beat", ({ detail: tune }) => sound(tune));
  document.addEventListener("scene:ended", () => calledFor && sound("turn"));

  // Browsers allow sound, and keep a screen awake, only after a touch. Starting it is slow, so the tap is shown first.
  document.addEventListener("click", () => {
    audio?.resume().catch(() => {});
    setTimeout(() => (audio ??= window.AudioContext && new AudioContext()), AUDIO_STARTS_MS);
    if (document.body.classList.contains("tv")) navigator.wakeLock?.request().catch(() => {});
  });
}

function offerAlerts(control) {
  control.hidden = !window.isSecureContext || !window.Notification || Notification.permission === "denied";
  control.addEventListener("click", async () => {
    const wanted = !prefers("nudge");
    const on = wanted && (await Notification.requestPermission()) === "granted";
    if (wanted && !on) showNotice(control.dataset.refused);
    prefer("nudge", on);
    control.setAttribute("aria-checked", on);
    if (on) navigator.serviceWorker?.register(control.dataset.notifier).catch(() => {});
  });
}

if (byId("connection")) listenToTable();
if (byId("prefer-nudge")) offerAlerts(byId("prefer-nudge"));
