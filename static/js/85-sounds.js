// Quiet, generated sounds, and the call to a player whose tab is hidden. Only public things make a sound.

// Notes in hertz, from the Persian mode of Shur on D, whose second is a quarter tone flat. Each game adds its own.
const TUNES = {
  turn: [587, 784],
  end: [587, 698, 784, 880, 784, 1175],
};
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
  const options = { tag: "turn", data: location.href, icon: document.querySelector("[rel=apple-touch-icon]").href };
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
    if (!document.hidden) {
      if (!prefers("muted") && (fresh.length || called)) pluck(TUNES[fresh[0] ?? "turn"]);
    } else if (called && prefers("nudge")) {
      pluck(TUNES.turn);
      notify();
    }
  });

  // Browsers allow sound, and keep a screen awake, only after a touch.
  document.addEventListener("click", () => {
    audio ??= window.AudioContext && new AudioContext();
    audio?.resume();
    if (document.body.classList.contains("tv")) navigator.wakeLock?.request().catch(() => {});
  });

  byId("prefer-nudge")?.addEventListener("click", ({ currentTarget }) => {
    if (prefers("nudge")) return;
    window.Notification?.requestPermission();
    navigator.serviceWorker?.register(currentTarget.dataset.notifier).catch(() => {});
  });
}

if (byId("connection")) listenToTable();
