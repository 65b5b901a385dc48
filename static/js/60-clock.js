// Counts a turn down. The server alone decides when it has run out.

const LAST_SECONDS = 5;

function showTimeLeft() {
  const display = byId("time-left");
  if (!display?.dataset.deadline) return;
  const bar = byId("time-bar");
  const left = Math.min(bar.max, Math.max(0, display.dataset.deadline - Date.now() - serverAhead));
  const seconds = Math.ceil(left / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const written = inPageDigits(text);
  if (display.textContent !== written) display.textContent = written;
  bar.value = left;
  byId("clock").classList.toggle("hurry", seconds <= LAST_SECONDS);
}

if (byId("connection")) {
  setInterval(showTimeLeft, 200);
  document.addEventListener("room:swapped", showTimeLeft);
  showTimeLeft();
}
