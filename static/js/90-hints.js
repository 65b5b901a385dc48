// Small helps: hints that go once they have been used, copying and sharing a link, and taking a seat back.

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

// Plain http has no clipboard API, so the older command is tried too. Success is claimed only if one reports it.
async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch {
    getSelection().selectAllChildren(source);
    return document.execCommand("copy");
  }
}

page.classList.toggle("can-share", Boolean(navigator.share));
document.addEventListener("click", async ({ target }) => {
  const { copy: copied, share: shared, ...words } = target.closest("[data-copy], [data-share]")?.dataset ?? {};
  if (shared) navigator.share({ title: document.title, url: byId(shared).textContent }).catch(() => {});
  if (!copied) return;
  const done = await copy(byId(copied));
  showNotice(done ? words.copied : words.failed, done);
});

// Someone who opens the page again, or comes back to its tab, is back. A socket that reconnects unseen is not.
let cameBackAt;
document.addEventListener("visibilitychange", () => {
  cameBackAt = performance.now();
  takeSeatBack();
});
document.addEventListener("room:swapped", takeSeatBack);
document.addEventListener("submit", () => (cameBackAt = -Infinity));

function takeSeatBack() {
  cameBackAt ??= performance.now();
  if (!document.hidden && performance.now() - cameBackAt < 3000) byId("take-back")?.click();
}
