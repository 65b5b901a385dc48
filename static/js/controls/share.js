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

export function startSharing() {
  const canShare = Boolean(navigator.share);
  root.classList.toggle("can-share", canShare);
  on("click", async (event) => {
    const { copy, share, send, copied, failed } =
      closest(event, "[data-copy], [data-share], [data-send]")?.dataset ?? {};
    const source = byId(copy ?? share ?? send ?? "");
    if (!source) return;
    if (canShare && !copy) {
      const text = source.textContent;
      // It rejects when the reader changes their mind.
      await navigator.share(share ? { title: document.title, url: text } : { text }).catch(() => {});
    } else {
      const isCopied = await copyText(source);
      showNotice(isCopied ? copied : failed, isCopied);
    }
  });
}
