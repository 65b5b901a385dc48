// Hints that go once they have been used.

function learned(name, now) {
  // Storage can be switched off, and then the hints simply stay.
  try {
    if (now) localStorage.setItem(`hint ${name}`, "seen");
    return localStorage.getItem(`hint ${name}`) !== null;
  } catch {
    return false;
  }
}

function hideLearnedHints() {
  for (const hint of all("[data-hint]")) hint.hidden = learned(hint.dataset.hint);
}

document.addEventListener("room:swapped", hideLearnedHints);
document.addEventListener("submit", ({ submitter }) => {
  if (submitter?.name === "move") all("[data-hint]").forEach((hint) => learned(hint.dataset.hint, true));
});
hideLearnedHints();
