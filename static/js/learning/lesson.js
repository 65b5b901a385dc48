// A lesson's steps, and the way back when the learner's real match starts.

import { keepAddress } from "../controls/partial-loads.js";
import { request } from "../http.js";
import { byId, on, required } from "../page.js";
import { endScene, startScenes } from "../table/scenes.js";

const LOOK_AT_LOBBY_MS = 2000;
const PATIENCE_MS = 10000;
// The real table looks like the lesson's, so a pause keeps a tap for the lesson from landing on it.
const LEAVING_MS = 1500;

/** @param {string} table */
function leaveFor(table) {
  endScene();
  required("#stage", HTMLElement).hidden = true;
  required("#match-started", HTMLElement).hidden = false;
  setTimeout(() => location.replace(table), LEAVING_MS);
}

/**
 * This is not left to htmx, since a seat at a real table must not depend on a CDN.
 * @param {string} url
 */
async function watchLobby(url) {
  const answer = await request(window, url, PATIENCE_MS).catch(() => null);
  if (answer?.redirect) leaveFor(answer.redirect);
  // Each look at a room that is gone would count as a wrong code.
  else if (answer?.status !== 404) setTimeout(watchLobby, LOOK_AT_LOBBY_MS, url);
}

export function startLesson() {
  // Without htmx each step is a whole page, and its address has the turn at which the learner tapped.
  startScenes(Number(new URLSearchParams(location.search).get("turn")));
  keepAddress();
  on("htmx:after:request", (event) => {
    const { redirect } = event.detail.ctx.hx;
    if (!redirect) return;
    event.preventDefault();
    leaveFor(redirect);
  });
  const lobby = byId("lesson")?.dataset.watches;
  if (lobby) setTimeout(watchLobby, LOOK_AT_LOBBY_MS, lobby);
}
