// Which taps count, and which button sent a form.

import { byId, closest, on, root } from "../page.js";

const DOUBLE_TAP_MS = 400;
const SETTLE_MS = 700;
const FINGER_WIDTH = 30;

/** @type {HTMLElement | null} */
let lastButton = null;
let settling = 0;

/** A double tap is one tap. Its second half would land on whatever has just taken the first one's place. */
export function startTapGuard() {
  /** @type {{ x: number, y: number } | null} */
  let lastTap = null;
  let forgetting = 0;

  /** @param {MouseEvent} event */
  function guard(event) {
    const { detail: byPointer, clientX: x, clientY: y } = event;
    const isSecond = byPointer && lastTap && Math.hypot(x - lastTap.x, y - lastTap.y) < FINGER_WIDTH;
    if (isSecond && closest(event, "a, button, summary") && !closest(event, "[data-repeats]")) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    lastButton = closest(event, "button");
    if (!byPointer) return;
    lastTap = { x, y };
    clearTimeout(forgetting);
    forgetting = window.setTimeout(() => {
      lastTap = null;
    }, DOUBLE_TAP_MS);
  }

  addEventListener("click", guard, true);
  // Enter in a choice would press its form's first button, which is a move that nobody chose.
  on("keydown", (event) => event.key === "Enter" && closest(event, "input[form=move]") && event.preventDefault());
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
  clearTimeout(settling);
  settling = window.setTimeout(() => root.classList.remove("settling"), ms);
}

/** For when a scene ends, another screen comes, or the clock has replaced one question with the next. */
export function startSettling() {
  const now = () => ({ screen: byId("stage")?.className, asked: byId("heading")?.dataset.yourTurn });
  let [before, hasActed] = [now(), false];
  on("scene:ended", () => letScreenSettle());
  const noteAct = () => {
    hasActed = true;
  };
  on("command:sending", noteAct);
  on("page:leaving", noteAct);
  on("page:moved", () => {
    before.screen = undefined;
  });
  on("page:updated", () => {
    const after = now();
    if (after.screen === before.screen && after.asked === before.asked) return;
    if (!hasActed && (after.screen !== before.screen || (before.asked && after.asked))) letScreenSettle();
    [before, hasActed] = [after, false];
  });
}
