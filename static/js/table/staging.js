// Which scenes are played, how fast, and beat after beat. It touches no page: scenes.js does.

const SHARE_OF_THE_CLOCK = 0.19;
// Any faster, and nobody could follow it.
const FASTEST_TEMPO = 0.25;
const OLD_NEWS_AFTER_TURNS = 2;

/**
 * After a long absence, the last reveal is old news. Whoever skipped to the end wants only the ending.
 * @param {number | undefined} sceneTurn An ending has none.
 * @param {{ turn: number, hurried: boolean }} table
 */
export const isNews = (sceneTurn, { turn, hurried }) =>
  sceneTurn === undefined || (!hurried && turn - sceneTurn <= OLD_NEWS_AFTER_TURNS);

/**
 * The share of its full length that each beat gets, or 0 if the clock leaves too little.
 * @type {(scenes: { beats: { ms: number }[] }[], msOnTheClock: number) => number}
 */
export function tempoFor(scenes, msOnTheClock) {
  const length = scenes.flatMap(({ beats }) => beats).reduce((sum, { ms }) => sum + ms, 0);
  const tempo = Math.min(1, (SHARE_OF_THE_CLOCK * msOnTheClock) / length);
  return tempo >= FASTEST_TEMPO ? tempo : 0;
}

/**
 * @typedef {object} Scene
 * @property {{ ms: number, show: () => void }[]} beats
 * @property {(tempo: number) => void} enter
 * @property {() => void} leave
 */

/**
 * @param {import("../http.js").Timers} timers
 * @param {() => void} onEnded Called once the last scene has left, whether it ran out or was stopped.
 */
export function createPlayer(timers, onEnded) {
  /** @type {Scene | undefined} */
  let current;
  let timer = 0;

  /** @type {(scenes: Scene[], tempo: number) => void} */
  function play([scene, ...later], tempo) {
    const before = current;
    timers.clearTimeout(timer);
    before?.leave();
    current = scene;
    if (!scene) return before && onEnded();
    scene.enter(tempo);
    /** @param {Scene["beats"]} beats */
    const next = ([beat, ...rest]) => {
      if (!beat) return play(later, tempo);
      beat.show();
      timer = timers.setTimeout(() => next(rest), beat.ms * tempo);
    };
    next(scene.beats);
  }

  return { play, stop: () => play([], 1), isPlaying: () => current !== undefined };
}
