// Opens and closes the sheets. It does not use `popover`, which phones of a few years ago lack.

import { all, byId, closest, emit, on } from "../page.js";

/** @type {HTMLElement | undefined} */
let opener;
/** The address that is shown, while the history stands on a sheet's step. */
let addressOnStep = "";

const noteStep = () => {
  addressOnStep = history.state?.step === "sheet" ? location.href : "";
};

export const openedSheet = () => document.querySelector(".sheet.open");

/** The chat, on a wide screen. It covers nothing, so it stays open while its reader plays. */
function isBeside() {
  const sheet = openedSheet();
  return Boolean(sheet && getComputedStyle(sheet).getPropertyValue("--beside"));
}

export const isCoveredBySheet = () => Boolean(openedSheet()) && !isBeside();

export function closeSheet() {
  const sheet = openedSheet();
  if (!sheet) return;
  sheet.classList.remove("open");
  opener?.focus({ preventScroll: true });
  // A sheet that came open with its page has an address of its own, which a reload would open again.
  const back = sheet.querySelector("[data-closes]")?.getAttribute("href");
  if (back && back !== "#") history.replaceState(history.state, "", back);
  if (addressOnStep) noteStep();
  emit("sheet:closed");
}

/** @param {string} hash */
export function openSheet(hash) {
  const sheet = byId(hash.slice(1));
  if (!sheet) return;
  sheet.classList.add("open");
  sheet.focus({ preventScroll: true });
  catchBack();
  emit("sheet:opened", sheet);
}

/** Gives Back a step of its own to take. The step stays when the sheet is closed by hand, and is then passed over. */
function catchBack() {
  if (history.state?.step === "sheet") return;
  history.replaceState({ ...history.state, step: "page" }, "");
  history.pushState({ ...history.state, step: "sheet" }, "");
  noteStep();
}

/** @param {PopStateEvent} event */
function followBack({ state }) {
  const left = addressOnStep;
  noteStep();
  if (!left || state?.step !== "page") return emit("history:stepped");
  // The server may have led the page elsewhere meanwhile.
  history.replaceState(state, "", left);
  if (openedSheet()) closeSheet();
  else history.back();
}

/** A sheet of the last table must not hide the new one, unless its reader is in the middle of a line. */
function leaveSheetBehind() {
  noteStep();
  for (const closer of all("[data-closes]")) closer.setAttribute("href", "#");
  const field = document.querySelector(".sheet.open #message");
  if (isCoveredBySheet() && !(field instanceof HTMLInputElement && field.value)) closeSheet();
  for (const body of all('.sheet:not(.open) > [id$="-body"]')) body.replaceChildren();
}

/** @param {MouseEvent} event */
function followTap(event) {
  const link = closest(event, 'a[href$="-sheet"]');
  const isOutside = isCoveredBySheet() && event.detail && !closest(event, ".sheet");
  if (!link && !isOutside && !closest(event, "[data-closes]")) return;
  event.preventDefault();
  closeSheet();
  if (!(link instanceof HTMLAnchorElement)) return;
  if (!link.closest(".sheet")) opener = link;
  openSheet(link.hash);
}

export function startSheets() {
  on("click", followTap, true);
  on("keydown", ({ key }) => key === "Escape" && closeSheet());
  on("command:sent", ({ detail: { accepted, form } }) => {
    if (accepted && form.matches("[data-command~=close]") && isCoveredBySheet()) closeSheet();
  });
  on("page:leaving", noteStep);
  on("page:moved", leaveSheetBehind);
  addEventListener("popstate", followBack);
  noteStep();
  // The socket may have led the page to another table before this module arrived.
  const { room, loadedFor } = byId("connection")?.dataset ?? {};
  if (room !== loadedFor) leaveSheetBehind();
  // A link that was tapped before this module arrived has left its sheet in the address.
  if (location.hash.endsWith("-sheet")) {
    const { hash } = location;
    history.replaceState(history.state, "", location.pathname + location.search);
    openSheet(hash);
  } else if (openedSheet()) catchBack();
  // No screen's address brings a guest's link back after a reload.
  if (openedSheet()?.id === "link-sheet") history.replaceState(history.state, "", `${room}/pass`);
}
