// The controls that a page offers now.

import { nameOf, shown } from "./layout.js";

// These lead off the site, or out of the browser.
const ELSEWHERE = "[target], [download], [href$='.ics'], [data-share], [data-copy], #share-picture, #push-offer *";

/** @type {Element[]} */
let offered = [];

export function listControls() {
  const sheet = document.querySelector(".sheet.open");
  const all = "a[href], button:enabled, summary, input:enabled:not([type=hidden], [type=range])";
  offered = shown(all, sheet ?? document).filter((control) => !control.matches(ELSEWHERE));
  return offered.map((control) => ({
    name: nameOf(control),
    isField: control instanceof HTMLInputElement && control.type === "text",
    isChoice: control.matches("[type=radio]"),
    isMove: control.matches("button[name=move]"),
    isAtTable: Boolean(control.closest("#play")) && !control.matches(".to-record"),
    opensSheet: control.matches("[href$='-sheet']"),
    opensMenu: control.matches("#open-menu"),
    leavesTheGroup: control.matches("a:not([href$='-sheet'], [href*='?hall'], [href$='?look'], [data-closes])"),
  }));
}

export const isAsked = () => shown("[name^=move]:enabled").length > 0;

/** @param {number} index in the last list */
export const control = (index) => offered[index];

/** What the server has just refused, if anything. */
export function refusal() {
  const notice = document.querySelector("#notice[data-code]:not(:empty), .refused h1");
  return notice && { code: notice.getAttribute("data-code") ?? "page", words: notice.textContent };
}
