// The coach's hint lasts for its turn, or until it is tapped.

import { keepAddress } from "../controls/partial-loads.js";
import { byId, closest, nowAndOnUpdate, on } from "../page.js";

const hideHint = () => byId("advice")?.setAttribute("hidden", "");

export function startHints() {
  nowAndOnUpdate(() => byId("advice")?.dataset.turn === byId("version")?.dataset.turn || hideHint());
  on("command:sending", hideHint);
  on("click", (event) => closest(event, "#advice") && hideHint());
  // Without htmx a hint comes as a whole page, whose reload would ask again.
  keepAddress();
}
