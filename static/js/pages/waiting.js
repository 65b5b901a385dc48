// A request at a shut door, where no socket is let in. The page is loaded again only once there is an answer, since a
// reload would take a screen reader back to the top.

import { isOurs, request } from "../http.js";
import { required } from "../page.js";
import { markReady } from "./site.js";

const POLL_MS = 4000;

const door = required("#shut-door", HTMLElement);
const { room = "" } = door.dataset;

async function lookAgain() {
  const answer = document.hidden ? null : await request(window, room, POLL_MS).catch(() => null);
  if (answer && isOurs(answer)) {
    const now = new DOMParser().parseFromString(answer.text, "text/html").getElementById(door.id);
    if (now?.textContent !== door.textContent) return location.replace(room);
  }
  setTimeout(lookAgain, POLL_MS);
}

setTimeout(lookAgain, POLL_MS);
markReady();
