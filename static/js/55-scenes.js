// Plays a reveal or an ending in beats, over a table that has already moved on.
//
// A scene is a <template> whose id begins with "scene-". Each [data-beat] in it is a line that shows for its `data-ms`.
// At that beat, every element whose `data-cue` names it gains the class `cued`, and the stylesheets do the rest.

const SHARE_OF_THE_CLOCK = 1 / 5;
// Any faster, and nobody could follow it.
const FASTEST_TEMPO = 0.25;

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const scenesOnPage = () => all('template[id^="scene-"]');
let scenesSeen = new Set(scenesOnPage().map(({ id }) => id));
let show;

function endShow() {
  if (!show) return;
  clearTimeout(show.timer);
  show.scene.remove();
  show = null;
  page.classList.remove("staging");
  tell("scene:ended");
}

function layOver(scene) {
  const table = byId(scene.dataset.covers);
  if (!table) return;
  const { left, top, width, height } = table.getBoundingClientRect();
  scene.classList.add(...table.classList);
  Object.assign(scene.style, { left: `${left + scrollX}px`, top: `${top + scrollY}px`, width: `${width}px`, height: `${height}px` });
}

// Tells what flies between a seat and the middle how far it has to go.
function aim(flyer, hub) {
  const [from, to] = [flyer.parentElement, hub].map((element) => element.getBoundingClientRect());
  flyer.style.setProperty("--to-hub", `${to.x + to.width / 2 - from.x - from.width / 2}px, ${to.y + to.height / 2 - from.y - from.height / 2}px`);
}

function playScene([scene, ...later], tempo) {
  clearTimeout(show?.timer);
  if (!scene) return endShow();
  show?.scene.remove();
  show = { scene };
  page.classList.add("staging");
  scene.setAttribute("aria-hidden", "true");
  scene.style.setProperty("--tempo", tempo);
  layOver(scene);
  document.body.append(scene);
  for (const flyer of all("[data-flies]", scene)) aim(flyer, scene.querySelector("[data-hub]"));

  (function next([beat, ...rest]) {
    if (!beat) return playScene(later, tempo);
    scene.querySelector(".beat.now")?.classList.remove("now");
    beat.classList.add("now");
    scene.dataset.at = beat.dataset.beat;
    for (const part of all(`[data-cue="${beat.dataset.beat}"]`, scene)) part.classList.add("cued");
    tell("scene:beat", beat.dataset.tune);
    show.timer = setTimeout(next, beat.dataset.ms * tempo, rest);
  })(all("[data-beat]", scene));
}

function stageWhatIsNew() {
  const { turn, hurried } = byId("version")?.dataset ?? {};
  const fresh = scenesOnPage().filter(({ id }) => !scenesSeen.has(id));
  scenesSeen = new Set(scenesOnPage().map(({ id }) => id));
  page.classList.toggle("stages", !calm.matches);
  if (!scenesSeen.size) endShow();
  // After a long absence, the last reveal is old news. Whoever skipped to the end wants only the ending.
  const isNews = ({ dataset }) => !dataset.turn || (hurried === undefined && turn - dataset.turn <= 2);
  const scenes = fresh.filter(isNews).map(({ content }) => document.importNode(content.firstElementChild, true));
  if (!scenes.length || calm.matches || document.hidden) return;
  const length = scenes.flatMap((scene) => all("[data-beat]", scene)).reduce((sum, beat) => sum + Number(beat.dataset.ms), 0);
  const deadline = byId("time-left")?.dataset.deadline ?? Infinity;
  const tempo = Math.min(1, (SHARE_OF_THE_CLOCK * 0.95 * (deadline - Date.now() - serverAhead)) / length);
  // A scene that cannot be played still stands as text.
  if (tempo < FASTEST_TEMPO) page.classList.remove("stages");
  playScene(tempo < FASTEST_TEMPO ? [] : scenes, tempo);
}

if (byId("connection") || byId("lesson")) {
  page.classList.toggle("stages", !calm.matches);
  document.addEventListener("room:swapped", stageWhatIsNew);
  document.addEventListener("click", ({ target }) => target.closest(".tray, .sheet, .bar") || endShow());
  document.addEventListener("keydown", ({ target }) => target.closest("input, .sheet") || endShow());
  matchMedia("(orientation: portrait)").addListener(endShow);
}
