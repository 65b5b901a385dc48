// Which taps count, and which button sent a form.

import { byId, closest, on, root } from "../page.js";

const DOUBLE_TAP_MS = 400;
const SETTLE_MS = 700;
const FINGER_WIDTH = 30;

/** @type {HTMLElement | null} */
let lastButton = null;
let settling = 0;

/**
 * A double tap is one tap, since its second half would land on whatever has just taken the first one's place. Both this
 * and the wait for a new screen go by the input's own time: a busy phone may hand it over much later.
 */
export function startTapGuard() {
  let lastTap = { x: 0, y: 0, at: -Infinity };

  /** @param {MouseEvent} event */
  function guard(event) {
    const { detail: byPointer, clientX: x, clientY: y, timeStamp: at } = event;
    const isSecond =
      byPointer && at - lastTap.at < DOUBLE_TAP_MS && Math.hypot(x - lastTap.x, y - lastTap.y) < FINGER_WIDTH;
    const isEarly = at < Number(root.dataset.settlesAt) && closest(event, byPointer ? "#stage button" : "[name=move]");
    if (isEarly || (isSecond && closest(event, "a, button, summary") && !closest(event, "[data-repeats]"))) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    lastButton = closest(event, "button");
    if (byPointer) lastTap = { x, y, at };
  }

  addEventListener("click", guard, true);
  on("keydown", (event) => {
    // Enter in a choice would press its form's first button, and a key that is held the next turn's.
    const isUnmeant = closest(event, "input[form=move]") || (event.repeat && closest(event, "[name=move]"));
    if (event.key === "Enter" && isUnmeant) event.preventDefault();
  });
}

/**
 * Takes over the forms that match, now or later.
 * @type {(selector: string, handle: (form: HTMLFormElement, button: HTMLButtonElement | null) => void) => void}
 */
export const onSubmit = (selector, handle) =>
  on("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement && form.matches(selector))) return;
    if (event.submitter?.hasAttribute("formaction")) return;
    event.preventDefault();
    // Before iOS 15.4, a form is not told which of its buttons sent it.
    const button = event.submitter ?? lastButton;
    handle(form, button instanceof HTMLButtonElement && button.form === form ? button : null);
  });

/**
 * A finger that was already on its way must not land on what has just come into view. The stylesheet lets no tap
 * through to the stage meanwhile.
 * @param {number} [ms]
 */
export function letScreenSettle(ms = SETTLE_MS) {
  root.classList.add("settling");
  root.dataset.settlesAt = String(performance.now() + ms);
  clearTimeout(settling);
  settling = window.setTimeout(() => root.classList.remove("settling"), ms);
}

/** For when a scene ends, another screen comes, or a question comes hard on the heels of the last. */
export function startSettling() {
  const now = () => ({
    screen: byId("stage")?.className,
    asked: document.querySelector("#play button[name=move]:enabled:not([hidden] *)") && byId("version")?.dataset.turn,
  });
  let [before, hasActed, movedAt] = [now(), false, -Infinity];
  on("scene:ended", () => letScreenSettle());
  on("command:sending", ({ detail: { button } }) => {
    hasActed = true;
    if (button?.name === "move") movedAt = performance.now();
  });
  on("page:leaving", () => {
    hasActed = true;
  });
  on("page:moved", () => {
    before.screen = undefined;
  });
  on("page:updated", () => {
    const after = now();
    if (after.screen === before.screen && after.asked === before.asked) return;
    const isHardOnTheLast = after.asked && (before.asked || performance.now() - movedAt < SETTLE_MS);
    if (isHardOnTheLast || (!hasActed && after.screen !== before.screen)) letScreenSettle();
    [before, hasActed] = [after, false];
  });
}
