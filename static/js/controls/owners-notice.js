// What the site's owner has to say. A socket brings it to a group's pages, and any other page asks now and then.

import { isOurs, request } from "../http.js";
import { applyFrame } from "../live/frames.js";
import { byId, on } from "../page.js";

const ASK_EVERY_MS = 60000;

export function startOwnersNotice() {
  if (byId("connection")) return;
  let known = byId("site-notice")?.textContent;
  async function ask() {
    const answer = document.hidden
      ? null
      : await request(window, `${document.body.dataset.home}notice`, 10000).catch(() => null);
    if (!answer || !isOurs(answer) || answer.status !== 200) return;
    const said = new DOMParser().parseFromString(answer.text, "text/html").body.textContent;
    // One that has been closed stays closed.
    if (said !== known) applyFrame(answer.text);
    known = said;
  }
  setInterval(ask, ASK_EVERY_MS);
  on("visibilitychange", ask);
}
