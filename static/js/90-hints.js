// Hints that go once they have been used. Each is remembered as a preference.

let hintsUsed = [];

function hideLearnedHints() {
  for (const hint of all("[data-hint]")) hint.hidden = prefers(`learned-${hint.dataset.hint}`);
}

document.addEventListener("room:swapped", hideLearnedHints);
document.addEventListener("room:sending", ({ detail: { button } }) => {
  if (button?.name === "move") hintsUsed = all("[data-hint]").map(({ dataset }) => dataset.hint);
});
document.addEventListener("room:sent", () => {
  for (const name of hintsUsed.splice(0)) prefer(`learned-${name}`, true);
  hideLearnedHints();
});
hideLearnedHints();
