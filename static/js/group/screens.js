// Goes from screen to screen of the group with no page load: by a link, by Back, and on from a programme's result.

import { closeSheet, isCoveredBySheet } from "../controls/sheets.js";
import { go, isHeadingFor } from "../live/connect.js";
import { byId, closest, emit, nowAndOnUpdate, on, root } from "../page.js";

const RESULT_SECONDS = 7;
const SCREEN = /^r\/\d+(\?(hall|look)(&follow=\d+)?)?$/;

const { home = "/" } = document.body.dataset;

/** @param {string} address */
const isOfAScreen = (address) => address.startsWith(home) && SCREEN.test(address.slice(home.length));

/** @param {MouseEvent} event */
function followLink(event) {
  const address = closest(event, "a")?.getAttribute("href") ?? "";
  const isForANewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (event.defaultPrevented || isForANewTab || !isOfAScreen(address)) return;
  event.preventDefault();
  closeSheet();
  // The step that a sheet gave Back is of no more use.
  const isNewStep = history.state?.step !== "sheet" && address !== location.pathname + location.search;
  history[isNewStep ? "pushState" : "replaceState"](null, "", address);
  emit("page:leaving");
  go(address);
}

function followHistory() {
  const address = location.pathname + location.search;
  if (isHeadingFor(address)) return;
  closeSheet();
  emit("page:leaving");
  go(address);
}

/** In a programme, a result shows for a moment, and then the tables that are still playing. */
function startLingering() {
  let timer = 0;
  const stop = () => {
    clearInterval(timer);
    timer = 0;
  };
  on("page:moved", stop);
  nowAndOnUpdate(() => {
    const hall = byId("party")?.dataset.hall;
    if (!hall) return stop();
    let seconds = 0;
    timer ||= window.setInterval(() => {
      if (root.classList.contains("staging") || isCoveredBySheet() || ++seconds !== RESULT_SECONDS) return;
      go(hall);
    }, 1000);
  });
}

export function startScreens() {
  // The answer to a plain post stands at its form's address, to which Back could not return.
  const screen = byId("whereabouts")?.dataset.screen;
  if (screen && !isOfAScreen(location.pathname)) history.replaceState(history.state, "", screen + location.hash);
  // On the window, so that whatever else takes a tap has had it.
  addEventListener("click", followLink);
  on("history:stepped", followHistory);
  startLingering();
}
