// Copying and sharing a link or a message. Each attribute names the element that holds the text.

import { byId, closest, on, root } from "../page.js";
import { showNotice } from "./notices.js";

/**
 * Plain http has no clipboard API, so the older command is tried too. Success is claimed only if one reports it.
 * @param {HTMLElement} source
 */
async function copyText(source) {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch {
    getSelection()?.selectAllChildren(source);
    return document.execCommand("copy");
  }
}

/**
 * A reader who changes their mind wants nothing more.
 * @param {ShareData} what
 */
const isShared = (what) =>
  navigator.share(what).then(
    () => true,
    ({ name }) => name === "AbortError",
  );

export function startSharing() {
  const canShare = Boolean(navigator.share);
  root.classList.toggle("can-share", canShare);
  on("click", async (event) => {
    const { copy, share, send, copied } = closest(event, "[data-copy], [data-share], [data-send]")?.dataset ?? {};
    const source = byId(copy ?? share ?? send ?? "");
    if (!source) return;
    const text = source.textContent;
    if (canShare && !copy && (await isShared(share ? { title: document.title, url: text } : { text }))) return;
    if (await copyText(source)) showNotice(copied, true);
    else prompt(document.body.dataset.copyByHand, text);
  });
}
