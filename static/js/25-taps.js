// A double tap is one tap. Its second half would land on whatever has just taken the first one's place.

const DOUBLE_TAP_MS = 400;
const FINGER_WIDTH = 30;
let lastTap, lastTapTimer, lastButton;

addEventListener("click", (event) => {
  const { target, detail, clientX: x, clientY: y } = event;
  const isSecond = detail && lastTap && Math.hypot(x - lastTap.x, y - lastTap.y) < FINGER_WIDTH;
  if (isSecond && target.closest("a, button, summary") && !target.closest("[data-repeats]")) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  lastButton = target.closest("button");
  if (!detail) return;
  lastTap = { x, y };
  clearTimeout(lastTapTimer);
  lastTapTimer = setTimeout(() => (lastTap = null), DOUBLE_TAP_MS);
}, true);

// Before iOS 15.4, a form is not told which of its buttons sent it.
const submitterOf = ({ submitter, target }) => submitter ?? (lastButton?.form === target ? lastButton : null);
