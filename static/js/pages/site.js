// What every page runs first. It is a script of its own, so that forms work while the page's other modules arrive.

import { startForms } from "../commands/forms.js";
import { startTapGuard } from "../commands/taps.js";
import { fadeNotice, showNotice } from "../controls/notices.js";
import { applyFrame } from "../live/frames.js";
import { closest, emit, on, root } from "../page.js";

startTapGuard();
startForms();
fadeNotice();
// Left by live/connect.js, and it stays until the first tap.
if (history.state?.farewell) {
  applyFrame(history.state.farewell);
  history.replaceState(null, "");
  on("pointerdown", () => showNotice(""), { once: true });
}
on("click", (event) => {
  const notice = closest(event, "[data-dismisses]")?.parentElement;
  if (!notice) return;
  notice.hidden = true;
  emit("notice:dismissed", notice);
});
// A question that opens at the foot of the screen must show its answers.
on("toggle", (event) => closest(event, ".confirm[open]")?.scrollIntoView({ block: "nearest" }), true);
root.classList.add("has-script");

/** A page's last line. One that does not get this far is given the plain forms by plain.js. */
export const markReady = () => root.toggleAttribute("data-ready", true);
