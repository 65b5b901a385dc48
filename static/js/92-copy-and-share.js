// Copying and sharing a link or a message.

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
  const { send: sent, copy: copied = navigator.share ? undefined : sent, share: shared, ...words } = target.closest("[data-copy], [data-share], [data-send]")?.dataset ?? {};
  if (sent) navigator.share?.({ text: byId(sent).textContent }).catch(() => {});
  if (shared) navigator.share({ title: document.title, url: byId(shared).textContent }).catch(() => {});
  if (!copied) return;
  const done = await copy(byId(copied));
  showNotice(done ? words.copied : words.failed, done);
});
