// Hints that go once they have been used. Each is remembered as a preference.

function hideLearnedHints() {
  for (const hint of all("[data-hint]")) hint.hidden = prefers(`learned-${hint.dataset.hint}`);
}

document.addEventListener("room:swapped", hideLearnedHints);
document.addEventListener("room:sending", ({ detail: { button } }) => {
  const used = button?.name === "move" ? all("[data-hint]") : [];
  afterPaint(() => used.forEach(({ dataset }) => prefer(`learned-${dataset.hint}`, true)));
});
hideLearnedHints();
