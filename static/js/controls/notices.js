// The one line at the top of the page that says why something was refused.

import { byId } from "../page.js";

const SHOWN_MS = 7000;
let fading = 0;

/** For a line that the server has put there. */
export function fadeNotice() {
  const notice = byId("notice");
  if (!notice?.textContent) return;
  // An open sheet would hide it, so it goes inside.
  (document.querySelector(".sheet.open") ?? document.querySelector("main"))?.prepend(notice);
  clearTimeout(fading);
  fading = window.setTimeout(() => showNotice(""), SHOWN_MS);
}

export function showNotice(text = "", isGood = false, direction = "") {
  const line = document.createElement("p");
  line.classList.toggle("good", isGood);
  line.textContent = text;
  if (direction) line.dir = direction;
  byId("notice")?.replaceChildren(...(text ? [line] : []));
  fadeNotice();
}

export const showUnreachable = () => showNotice(document.body.dataset.unreachable);
