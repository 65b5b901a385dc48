// The next visit to a slow match begins with what happened after the turn last seen. A tab left open gets that too.

import { closeSheet, openedSheet, openSheet } from "../controls/sheets.js";
import { request } from "../http.js";
import { applyFrame } from "../live/frames.js";
import { all, byId, on } from "../page.js";

const LONG_ABSENCE_MS = 600000;
const PATIENCE_MS = 10000;
// Matches in other groups reach no socket of this one.
const OTHER_MATCHES_MS = 20000;

const room = () => byId("connection")?.dataset.room;
const isSlow = () => Boolean(byId("stage")?.dataset.slow);
const isTyping = () => Boolean(openedSheet()?.querySelector("input:focus"));

/** @param {string} id */
async function fetchPart(id) {
  const from = room();
  const answer = await request(window, `${from}/missed`, PATIENCE_MS).catch(() => null);
  const isOfUse = answer?.status === 200 && from === room();
  return isOfUse ? new DOMParser().parseFromString(answer.text, "text/html").getElementById(id) : null;
}

async function countOtherMatches() {
  const part = isSlow() && !document.hidden && (await fetchPart("more-matches"));
  // One that was dismissed stays so until it has something new to say.
  if (part && part.innerHTML !== byId(part.id)?.innerHTML) applyFrame(part.outerHTML);
}

export function startNotingLastSeen() {
  let [toldOf, noted, leftAt, isAsking] = [byId("connection")?.dataset.loadedFor, "", Infinity, false];

  async function catchUp() {
    isAsking = true;
    const [asked, part] = [room(), await fetchPart("missed")];
    isAsking = false;
    if (asked !== room()) return note();
    // Nothing counts as seen until they have been told.
    if (!part || isTyping()) return;
    if (part.firstElementChild) {
      isAsking = true;
      closeSheet();
      // Their addresses are for a page with no script, and name no screen.
      for (const closer of all("[data-closes]", part)) closer.setAttribute("href", "#");
      byId("missed")?.replaceWith(part);
      openSheet("#catch-up-sheet");
      isAsking = false;
    }
    [toldOf, noted, leftAt] = [asked, "", Infinity];
    countOtherMatches();
    note();
  }

  /** @returns {void} */
  function note() {
    const version = byId("version")?.dataset;
    if (document.hidden || !version || !isSlow() || isAsking) return;
    if (toldOf !== room() || Date.now() - leftAt > LONG_ABSENCE_MS) return void catchUp();
    leftAt = Infinity;
    // What it tells stays new until it is dismissed.
    if (document.querySelector("#catch-up-sheet.open")) return;
    const line = all('#chat-lines > [id^="line-"]').pop()?.id.replace("line-", "") ?? 0;
    // The turn does not rise after the last move, so having seen the end counts as one more.
    const turn = Number(version.turn) + (byId("stage")?.matches(".finished") ? 1 : 0);
    const seen = `${version.match}-${turn}-${line}`;
    if (seen === noted) return;
    noted = seen;
    document.cookie = `dorehami_looked=${seen}; path=${room()}; max-age=2592000; samesite=lax`;
  }

  on("page:moved", () => {
    toldOf = undefined;
    byId("more-matches")?.replaceChildren();
    byId("more-matches")?.setAttribute("hidden", "");
  });
  on("page:updated", () => {
    // A table that turns slow under its reader's eyes has nothing to tell them.
    if (!isSlow()) toldOf = room();
    note();
  });
  on("sheet:closed", note);
  on("visibilitychange", () => {
    if (document.hidden) leftAt = Date.now();
    else note();
  });
  setInterval(countOtherMatches, OTHER_MATCHES_MS);
  note();
}
