// Takes a seat back from a stand-in. Someone who opens the page again, or comes back to its tab, is back. A socket
// that reconnects unseen is not.

import { byId, nowAndOnUpdate, on } from "../page.js";

const JUST_BACK_MS = 3000;

export function startTakingSeatBack() {
  let cameBackAt = performance.now();
  function takeSeatBack() {
    const isJustBack = !document.hidden && performance.now() - cameBackAt < JUST_BACK_MS;
    if (isJustBack && !byId("stage")?.dataset.slow) byId("take-back")?.click();
  }
  on("visibilitychange", () => {
    cameBackAt = performance.now();
    takeSeatBack();
  });
  on("page:moved", () => {
    cameBackAt = performance.now();
  });
  on("command:sending", () => {
    cameBackAt = -Infinity;
  });
  nowAndOnUpdate(takeSeatBack);
}
