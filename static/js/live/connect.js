// Keeps a group's page current. It runs before the page's other modules have arrived, so it imports only the few
// that templates/scripts.html preloads: each further round of requests would delay the socket.

import { all, byId, closest, emit, on, reloadOnce, required, root } from "../page.js";
import { openConnection } from "./connection.js";
import { applyFrame } from "./frames.js";

const OF_THE_SCREEN = ["hall", "look", "follow"];

const status = required("#connection", HTMLElement);
const { release = "", offline = "", wayOut } = status.dataset;
const query = new URLSearchParams({ lang: root.lang, release });
/** The screen that is shown, and what the server last said that it knows of the reader's place. */
let shown = { ...byId("whereabouts")?.dataset };
/** Where the next socket or poll goes. */
let path = "";
let commandsOnTheirWay = 0;

/** @param {string} address */
function headFor(address) {
  const { pathname, searchParams } = new URL(address, location.href);
  path = pathname;
  for (const name of [...OF_THE_SCREEN, "facing", "known"]) query.delete(name);
  for (const [name, value] of searchParams) if ([...OF_THE_SCREEN, "sheet"].includes(name)) query.set(name, value);
}

headFor(`${status.dataset.room}${location.search}`);
if (shown.known) query.set("known", shown.known);

const connection = openConnection(window, {
  socketUrl: () => `${location.origin.replace("http", "ws")}${path}/ws?${query}`,
  pollUrl: () => `${path}/live?${query}`,
  isHidden: () => document.hidden,
  onState(state, reason = state === "offline" ? offline : "") {
    document.body.dataset.connection = state;
    if (status.textContent !== reason) status.textContent = reason;
    emit("connection:state", state);
  },
  onFrame: applyFrame,
  onTime: (time) => emit("connection:time", time),
  // A room that is gone or shut is not asked for again: each try would count as a wrong code.
  onGone({ status: code, text }) {
    // The reader's own command may be the cause, and its answer leads on.
    if (commandsOnTheirWay) return;
    // The room's page says why, but it cannot know of a browser that was signed out. pages/site.js adds that.
    history.replaceState({ farewell: code === 401 && text }, "", wayOut ?? shown.screen ?? path);
    reloadOnce();
  },
});

/** The server decides which screen the reader is on, and the address follows. */
function followServer() {
  const before = shown;
  shown = { ...byId("whereabouts")?.dataset };
  const { screen, known } = shown;
  if (screen && screen !== before.screen) arriveAt(screen);
  if (known) query.set("known", known);
  else query.delete("known");
}

/** @param {string} address */
function arriveAt(address) {
  headFor(address);
  history.replaceState(history.state, "", address);
  status.dataset.room = path;
  for (const element of all("[data-of-room]")) {
    const names = ["action", "hx-post", "href"].filter((name) => element.hasAttribute(name));
    for (const name of names) element.setAttribute(name, path + element.dataset.ofRoom);
  }
  for (const link of all("a[hreflang]")) {
    link.setAttribute("href", `${address}${address.includes("?") ? "&" : "?"}lang=${link.lang}`);
  }
  emit("page:moved");
}

/** @param {string} path */
const codeIn = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @param {string} address */
export function isHeadingFor(address) {
  const { pathname, searchParams } = new URL(address, location.href);
  return pathname === path && OF_THE_SCREEN.every((name) => searchParams.get(name) === query.get(name));
}

/** @param {string} address of another screen of the group */
export function go(address) {
  headFor(address);
  // Whatever comes next is an arrival, even if the server leads back to this screen.
  shown = {};
  for (const name of ["data-screen", "data-known"]) byId("whereabouts")?.removeAttribute(name);
  const asked = [...query].filter(([name]) => [...OF_THE_SCREEN, "sheet"].includes(name));
  connection.ask({ type: "go", code: codeIn(path), query: String(new URLSearchParams(asked)) });
}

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
  connection.ask({ type: "sheet", name });
}

/** @param {URLSearchParams} fields */
export const sendMove = (fields) => connection.sendMove(codeIn(status.dataset.room ?? ""), fields);

on("sheet:opened", ({ detail: sheet }) => showSheet(sheet.id.replace("-sheet", "")));
on("sheet:closed", () => showSheet(""));
on("page:updated", followServer);
on("command:sending", () => {
  commandsOnTheirWay++;
  connection.commandSending();
});
on("command:sent", () => {
  commandsOnTheirWay--;
  connection.commandSent();
});
on("visibilitychange", connection.wake);
on("resume", connection.wake);
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  commandsOnTheirWay = 0;
  connection.wake();
});
addEventListener("online", connection.wake);
addEventListener("offline", connection.lost);
// Their query is for a page with no script. Here it would load the page again, unless sheets.js has taken the tap.
on("click", (event) => {
  const link = closest(event, 'a[href^="?sheet="]');
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  event.preventDefault();
  location.hash = link.hash;
});
root.classList.add("has-script");
