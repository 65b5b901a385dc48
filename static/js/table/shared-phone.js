// A phone that several players share. The server sends a player's side only while the page says that it faces them.

import { letScreenSettle, onSubmit } from "../commands/taps.js";
import { showUnreachable } from "../controls/notices.js";
import { face } from "../live/connect.js";
import { byId, closest, on } from "../page.js";
import { withdrawAnnouncements } from "./announcer.js";

const FRAME_DUE_MS = 400;
// Any later, and whoever pressed may have put the phone down.
const PRESS_LASTS_MS = 2500;
const HAND_OVER_MS = 1000;

/**
 * The public table as it was before the press. It goes back in at once, whether or not the server can be reached.
 * @type {Node | undefined}
 */
let publicStage;
let unanswered = 0;

const facesSomeone = () => Boolean(byId("hand-over")?.dataset.faced);

function turnAway() {
  if (!publicStage) return;
  clearTimeout(unanswered);
  if (facesSomeone()) {
    byId("stage")?.replaceWith(publicStage);
    letScreenSettle(HAND_OVER_MS);
  }
  publicStage = undefined;
  withdrawAnnouncements();
  face(null);
}

export function startSharedPhone() {
  onSubmit("[data-faces]", (_form, button) => {
    if (!button) return;
    publicStage = byId("stage")?.cloneNode(true);
    button.classList.add("pending");
    face(button.value);
    clearTimeout(unanswered);
    unanswered = window.setTimeout(() => {
      turnAway();
      button.classList.remove("pending");
      showUnreachable();
    }, PRESS_LASTS_MS);
  });
  let wasFacing = facesSomeone();
  on("page:moved", () => {
    clearTimeout(unanswered);
    publicStage = undefined;
    withdrawAnnouncements();
  });
  on("page:updated", () => {
    if (facesSomeone() || !byId("its-me")) clearTimeout(unanswered);
    if (wasFacing !== facesSomeone()) letScreenSettle(wasFacing ? HAND_OVER_MS : undefined);
    wasFacing = facesSomeone();
  });
  on("click", (event) => {
    if (!closest(event, "#turn-away") || !publicStage) return;
    event.preventDefault();
    turnAway();
  });
  // If the frame that follows a move is late, the phone may already be on its way to the next player.
  on("command:sent", ({ detail: { fields, accepted } }) => {
    if (!accepted || fields.get("type") !== "move") return;
    const pressed = publicStage;
    const isLate = () => publicStage === pressed && byId("version")?.dataset.turn === fields.get("turn");
    setTimeout(() => isLate() && facesSomeone() && turnAway(), FRAME_DUE_MS);
  });
  on("visibilitychange", () => document.hidden && turnAway());
  addEventListener("pagehide", turnAway);
}
