// Which taps count, and which button sent a form.

import { closest, on } from "../page.js";

const DOUBLE_TAP_MS = 400;
const FINGER_WIDTH = 30;

/** @type {HTMLElement | null} */
let lastButton = null;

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
}

/**
 * Takes over the forms that match, now or later.
 * @type {(selector: string, handle: (form: HTMLFormElement, button: HTMLButtonElement | null) => void) => void}
 */
export const onSubmit = (selector, handle) =>
  on("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement && form.matches(selector))) return;
    event.preventDefault();
    // Before iOS 15.4, a form is not told which of its buttons sent it.
    const button = event.submitter ?? lastButton;
    handle(form, button instanceof HTMLButtonElement && button.form === form ? button : null);
  });
