// Plays a reveal or an ending in beats, over a table that has already moved on.
//
// A scene is a <template> whose id begins with "scene-". Each [data-beat] in it is a line that shows for its `data-ms`.
// At that beat, every element whose `data-cue` names it gains the class `cued`, and the stylesheets do the rest.

import { serverNow } from "../live/server-time.js";
import { all, byId, closest, emit, nowAndOnUpdate, on, required, root } from "../page.js";
import { createPlayer, isNews, tempoFor } from "./staging.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
let isEnding = false;
/** @type {HTMLTemplateElement[]} What came while an ending was being played, and follows it. */
const waiting = [];
const player = createPlayer(window, () => {
  isEnding = false;
  if (waiting.length) stage(waiting.splice(0));
  if (isEnding) return;
  root.classList.remove("staging");
  emit("scene:ended");
});

export const { stop: endScene, isPlaying: isStaging } = player;

const templates = () => [...document.querySelectorAll("template")].filter(({ id }) => id.startsWith("scene-"));

/** @param {HTMLElement} template */
const turnOf = ({ dataset }) => (dataset.turn ? Number(dataset.turn) : undefined);

/**
 * Where the table last was. The frame that ends a match takes it away, and its last reveal is still to be played there.
 * @type {{ game?: string, classes: string[], box: Record<string, number> } | undefined}
 */
let table;

function noteTable() {
  const element = byId("play");
  if (!element) return;
  const { left, top, width, height } = element.getBoundingClientRect();
  const box = { left, top, width, height };
  table = { game: byId("stage")?.dataset.game, classes: [...element.classList], box };
}

/** @param {HTMLElement} scene */
function layOver(scene) {
  noteTable();
  if (!table || !scene.dataset.covers) return;
  scene.classList.add(...table.classes);
  for (const [side, pixels] of Object.entries(table.box)) scene.style.setProperty(side, `${pixels}px`);
}

/**
 * Tells what flies between a seat and the middle how far it has to go.
 * @type {(flyer: HTMLElement, hub: Element) => void}
 */
function aim(flyer, hub) {
  const [from, to] = [flyer.parentElement ?? flyer, hub].map((element) => element.getBoundingClientRect());
  const [x, y] = [to.x - from.x + (to.width - from.width) / 2, to.y - from.y + (to.height - from.height) / 2];
  flyer.style.setProperty("--to-hub", `${x}px, ${y}px`);
}

function confetti() {
  const shower = Object.assign(document.createElement("div"), { className: "confetti" });
  shower.append(...Array.from({ length: 18 }, () => document.createElement("i")));
  return shower;
}

/** @type {(template: HTMLTemplateElement) => import("./staging.js").Scene} */
function sceneOf(template) {
  const scene = required("*", HTMLElement, document.importNode(template.content, true));
  return {
    enter(tempo) {
      root.classList.add("staging");
      scene.setAttribute("aria-hidden", "true");
      scene.setAttribute("translate", "no");
      scene.style.setProperty("--tempo", String(tempo));
      layOver(scene);
      if (scene.matches(".finale")) scene.prepend(confetti());
      document.body.append(scene);
      for (const flyer of all("[data-flies]", scene)) aim(flyer, required("[data-hub]", Element, scene));
    },
    leave: () => scene.remove(),
    beats: all("[data-beat]", scene).map((line) => ({
      ms: Number(line.dataset.ms),
      show() {
        // A beat with no words leaves the last ones standing.
        if (line.textContent) {
          scene.querySelector(".beat.now")?.classList.remove("now");
          line.classList.add("now");
        }
        scene.dataset.at = line.dataset.beat;
        for (const part of all(`[data-cue="${line.dataset.beat}"]`, scene)) part.classList.add("cued");
        emit("scene:beat", { tune: line.dataset.tune });
      },
    })),
  };
}

/** @param {HTMLTemplateElement[]} unseen */
function stage(unseen) {
  const { turn, hurried } = byId("version")?.dataset ?? {};
  const match = { turn: Number(turn), hurried: hurried !== undefined };
  noteTable();
  const fresh = unseen.filter((template) => isNews(turnOf(template), match));
  const hasTable = table && table.game === byId("stage")?.dataset.game;
  const scenes = fresh.filter(({ content }) => hasTable || !content.querySelector("[data-covers]")).map(sceneOf);
  if (!scenes.length || calm.matches || document.hidden) return;
  const tempo = tempoFor(scenes, Number(byId("time-left")?.dataset.deadline ?? Infinity) - serverNow());
  // A scene that cannot be played still stands as text.
  root.classList.toggle("stages", tempo > 0);
  isEnding = tempo > 0 && fresh.some((template) => turnOf(template) === undefined);
  player.play(tempo ? scenes : [], tempo);
}

/** @param {number} [unseenFromTurn] The scenes that came with the page count as seen, but for those from this turn on. */
export function startScenes(unseenFromTurn) {
  /** @param {HTMLElement} template */
  const isSeen = (template) => !unseenFromTurn || (turnOf(template) ?? Infinity) < unseenFromTurn;
  // A show goes from table to table, and their scenes have the same ids.
  /** @param {HTMLElement} template */
  const nameOf = ({ id }) => (id.startsWith("scene-awards") ? id : `${byId("stage")?.dataset.table} ${id}`);
  let seen = templates().filter(isSeen).map(nameOf);
  on("page:leaving", endScene);
  on("page:moved", () => {
    seen = templates().map(nameOf);
    table = undefined;
    if (!isEnding) endScene();
  });
  nowAndOnUpdate(() => {
    const onPage = templates();
    const unseen = onPage.filter((template) => !seen.includes(nameOf(template)));
    seen = onPage.map(nameOf);
    root.classList.toggle("stages", !calm.matches);
    if (isEnding && unseen.every((template) => turnOf(template) === undefined)) waiting.push(...unseen);
    else if (onPage.length) stage(unseen);
    // Someone else's "Play again" must not cut an ending short.
    else if (!isEnding) endScene();
  });
  on("page:updating", noteTable);
  on("click", (event) => closest(event, ".sheet, .bar, #notices") || endScene());
  on("keydown", (event) => {
    if (closest(event, ".sheet, input")) return;
    // The key that skips a scene must not also press the move that lies under it.
    if (isStaging() && closest(event, "#stage") && ["Enter", " "].includes(event.key)) event.preventDefault();
    endScene();
  });
  matchMedia("(orientation: portrait)").addEventListener("change", endScene);
}
