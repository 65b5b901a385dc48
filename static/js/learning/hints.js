// The coach's hint lasts for its turn, unless it is closed sooner.

import { keepAddress } from "../controls/partial-loads.js";
import { byId, nowAndOnUpdate, on } from "../page.js";

const hideHint = () => byId("advice")?.setAttribute("hidden", "");

export function startHints() {
  nowAndOnUpdate(() => byId("advice")?.dataset.turn === byId("version")?.dataset.turn || hideHint());
  on("command:sending", hideHint);
  on("page:moved", hideHint);
  // Without htmx a hint comes as a whole page, whose reload would ask again.
  keepAddress();
}
