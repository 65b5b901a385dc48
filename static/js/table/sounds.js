// Quiet, generated sounds. Only public things make a sound.

import { prefers } from "../controls/preferences.js";
import { all, byId, on, root } from "../page.js";
import { tuneNamed } from "./games.js";
import { isStaging } from "./scenes.js";

const AUDIO_STARTS_MS = 300;

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} name */
export function playTune(name) {
  if (audio?.state !== "running") return;
  for (const [index, frequency] of tuneNamed(name).entries()) {
    const start = audio.currentTime + index * 0.11;
    const string = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0.05, start).exponentialRampToValueAtTime(0.0005, start + 0.5);
    string.connect(loudness).connect(audio.destination);
    string.start(start);
    string.stop(start + 0.5);
  }
}

/** @param {string} [name] */
const playUnlessMuted = (name) => name && !prefers("muted") && playTune(name);

/** Browsers allow sound only after a touch. Starting it is slow, so the tap is shown first. */
function allowSound() {
  audio?.resume().catch(() => {});
  setTimeout(() => {
    audio ??= window.AudioContext && new AudioContext();
  }, AUDIO_STARTS_MS);
}

const ownTurn = () => byId("heading")?.dataset.yourTurn;

/** @param {() => void} [onTurnWhileHidden] */
export function startSounds(onTurnWhileHidden) {
  let heard = all("[data-sound]").map(({ id }) => id);
  let turn = ownTurn();
  on("page:moved", () => {
    heard = all("[data-sound]").map(({ id }) => id);
    turn = undefined;
  });
  on("page:updated", () => {
    const sounding = all("[data-sound]");
    const fresh = sounding.find(({ id }) => !heard.includes(id));
    const isNewTurn = ownTurn() && ownTurn() !== turn;
    heard = sounding.map(({ id }) => id);
    turn = ownTurn();
    if (document.hidden) {
      if (isNewTurn) onTurnWhileHidden?.();
    } else if (!isStaging() && (fresh || isNewTurn)) playUnlessMuted(fresh?.dataset.sound ?? "turn");
  });
  on("scene:beat", ({ detail }) => playUnlessMuted(detail.tune));
  on("scene:ended", () => turn && playUnlessMuted("turn"));
  on("click", allowSound);
  // For someone who has just taken a seat, this module comes after the page, and after their tap.
  if (root.hasAttribute("data-ready") && navigator.userActivation?.hasBeenActive) allowSound();
}
