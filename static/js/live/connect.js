// Keeps a room's page current. It runs before the page's other modules have arrived, so it imports only the few
// that templates/scripts.html preloads: each further round of requests would delay the socket.

import { emit, on, reloadOnce, required, root } from "../page.js";
import { openConnection } from "./connection.js";
import { applyFrame } from "./frames.js";

const status = required("#connection", HTMLElement);
const { room, release = "", offline = "" } = status.dataset;
const query = new URLSearchParams({ lang: root.lang, release });
for (const [name, value] of new URLSearchParams(location.search)) {
  if (["hall", "look", "sheet", "follow"].includes(name)) query.set(name, value);
}

const connection = openConnection(window, {
  socketUrl: () => `${location.origin.replace("http", "ws")}${room}/ws?${query}`,
  pollUrl: () => `${room}/live?${query}`,
  isHidden: () => document.hidden,
  onState(state, reason = state === "offline" ? offline : "") {
    document.body.dataset.connection = state;
    if (status.textContent !== reason) status.textContent = reason;
    emit("connection:state", state);
  },
  onFrame: applyFrame,
  onTime: (time) => emit("connection:time", time),
  // A room that is gone or shut is not asked for again: each try would count as a wrong code.
  onGone: reloadOnce,
});

/**
 * Asks for one player's side of a shared phone, or with null for nobody's.
 * @param {string | null} facing
 */
export function face(facing) {
  if (facing) query.set("facing", facing);
  else query.delete("facing");
  connection.reconnect();
}

/** @param {string} name The server renders a sheet only while it is open. */
function showSheet(name) {
  if (name === (query.get("sheet") ?? "")) return;
  query.set("sheet", name);
  connection.showSheet(name);
}

export const { sendMove } = connection;

on("sheet:opened", ({ detail: sheet }) => showSheet(sheet.id.replace("-sheet", "")));
on("sheet:closed", () => showSheet(""));
on("command:sending", connection.commandSending);
on("command:sent", connection.commandSent);
on("visibilitychange", connection.wake);
on("resume", connection.wake);
addEventListener("pageshow", ({ persisted }) => persisted && connection.wake());
addEventListener("online", connection.wake);
addEventListener("offline", connection.lost);
root.classList.add("has-script");
