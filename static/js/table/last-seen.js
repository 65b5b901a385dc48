// The next visit to a slow match begins with what happened after the turn last seen. A tab left open gets that too.

import { byId, on, reloadOnce } from "../page.js";

const LONG_ABSENCE_MS = 600000;

export function startNotingLastSeen() {
  let leftAt = Infinity;
  let noted = "";
  const isSlow = () => Boolean(byId("stage")?.dataset.slow);
  let [room, wasSlow] = [byId("connection")?.dataset.loadedFor, isSlow()];
  function note() {
    // What is new at a slow table is told by its page, which alone is sent that table's cookie.
    if (room !== byId("connection")?.dataset.room && (wasSlow || isSlow())) return reloadOnce();
    [room, wasSlow] = [byId("connection")?.dataset.room, isSlow()];
    const version = byId("version")?.dataset;
    if (document.hidden || !version || !isSlow()) return;
    if (Date.now() - leftAt > LONG_ABSENCE_MS) return reloadOnce();
    leftAt = Infinity;
    // What it tells stays new until it is dismissed.
    if (document.querySelector("#catch-up-sheet.open")) return;
    const line = byId("chat-lines")?.lastElementChild?.id.replace("line-", "") ?? 0;
    // The turn does not rise after the last move, so having seen the end counts as one more.
    const turn = Number(version.turn) + (byId("stage")?.matches(".finished") ? 1 : 0);
    const seen = `${version.match}-${turn}-${line}`;
    if (seen === noted) return;
    noted = seen;
    document.cookie = `dorehami_looked=${seen}; path=${byId("connection")?.dataset.room}; max-age=2592000; samesite=lax`;
  }
  on("page:updated", note);
  on("sheet:closed", note);
  on("visibilitychange", () => {
    if (document.hidden) leftAt = Date.now();
    else note();
  });
  note();
}
