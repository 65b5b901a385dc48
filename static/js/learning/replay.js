// Steps through a replay: its buttons, the keys and autoplay all move the slider, and its form then loads that step.

import { fieldsOf } from "../commands/forms.js";
import { onSubmit } from "../commands/taps.js";
import { keepAddress, loadsPartially } from "../controls/partial-loads.js";
import { byId, closest, nowAndOnUpdate, on, required } from "../page.js";

const AUTOPLAY_MS = 1300;
const AUTOPLAY = "#autoplay";

/** @type {Record<string, string | undefined>} */
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last" };

export function startReplay() {
  const controls = required("#replay-controls", HTMLFormElement);
  const slider = required("#step", HTMLInputElement);
  const autoplay = required(AUTOPLAY, HTMLElement);
  let [isPlaying, timer] = [false, 0];
  const isAtEnd = () => slider.value === slider.max;

  function load() {
    if (loadsPartially(controls)) controls.dispatchEvent(new Event("seek"));
    else location.replace(`${controls.action}?${fieldsOf(controls, null)}${isPlaying ? AUTOPLAY : ""}`);
  }

  function go(where = "") {
    const now = Number(slider.value);
    /** @type {Record<string, number | undefined>} */
    const steps = { first: 0, back: now - 1, next: now + 1, last: Number(slider.max) };
    slider.value = String(steps[where] ?? now);
    load();
  }

  /**
   * The wait for the next step begins when one has arrived, or on a slow link each would be overtaken before it came.
   * @param {boolean} plays
   */
  function setPlaying(plays) {
    isPlaying = plays;
    autoplay.setAttribute("aria-pressed", String(plays));
    keepAddress(plays ? AUTOPLAY : "");
    clearTimeout(timer);
    if (plays) timer = window.setTimeout(() => (isAtEnd() ? setPlaying(false) : go("next")), AUTOPLAY_MS);
  }

  function togglePlaying() {
    setPlaying(!isPlaying);
    clearTimeout(timer);
    if (isPlaying) go(isAtEnd() ? "first" : "next");
  }

  /** @param {string} [where] */
  function step(where) {
    setPlaying(false);
    go(where);
  }

  /** @param {MouseEvent} event */
  function seekOnGraph(event) {
    const point = closest(event, "#turning-points a")?.dataset.step;
    const span = closest(event, "#chances-graph")?.querySelector("#chances-span")?.getBoundingClientRect();
    if (!point && !span) return;
    event.preventDefault();
    slider.value = point ?? String(span && Math.round(((event.clientX - span.left) / span.width) * Number(slider.max)));
    step();
    scrollTo({ top: 0 });
  }

  const markOnGraph = () =>
    byId("chances-now")?.setAttribute(
      "transform",
      `translate(${38 + (256 * Number(slider.value)) / Number(slider.max)})`,
    );

  on("click", seekOnGraph);
  nowAndOnUpdate(markOnGraph);
  if (location.hash === "#chances") byId("chances")?.scrollIntoView();
  setPlaying(location.hash === AUTOPLAY);
  on("page:updated", () => setPlaying(isPlaying));
  on("htmx:error", () => setPlaying(false));
  on("htmx:after:request", ({ detail: { ctx } }) => ctx.response.status >= 400 && setPlaying(false));
  onSubmit("#replay-controls", (_form, button) => step(button?.value));
  autoplay.addEventListener("click", togglePlaying);
  slider.addEventListener("input", () => setPlaying(false));
  // A whole page is loaded only once the slider is let go.
  controls.addEventListener("input", () => loadsPartially(controls) && load());
  controls.addEventListener("change", () => loadsPartially(controls) || load());
  on("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || closest(event, "input, select")) return;
    const where = KEYS[event.key];
    if (!where && !(event.key === " " && event.target === document.body)) return;
    event.preventDefault();
    if (where) step(where);
    else togglePlaying();
  });
}
