// Counts a turn or a break down. The server alone decides when it has run out.

import { serverNow } from "../live/server-time.js";
import { all, byId, inPageDigits, nowAndOnUpdate } from "../page.js";

const LAST_SECONDS = 5;

function showTimeLeft() {
  const display = byId("time-left");
  if (!display?.dataset.deadline) return;
  const bar = document.querySelector("progress");
  const left = Math.min(bar?.max ?? Infinity, Math.max(0, Number(display.dataset.deadline) - serverNow()));
  const seconds = Math.ceil(left / 1000);
  const text = inPageDigits(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  if (display.textContent !== text) display.textContent = text;
  if (bar) bar.value = left;
  byId("clock")?.classList.toggle("hurry", seconds <= LAST_SECONDS);
}

function tick() {
  showTimeLeft();
  for (const button of all("[data-not-before]")) {
    button.toggleAttribute("disabled", serverNow() < Number(button.dataset.notBefore));
  }
}

export function startCountdown() {
  setInterval(tick, 200);
  nowAndOnUpdate(tick);
}
