// A room's page, as a stranger in its lobby needs it.

import { isSending, sendMovesThrough } from "../commands/forms.js";
import { startSettling } from "../commands/taps.js";
import { startDates } from "../controls/dates.js";
import { showUnreachable } from "../controls/notices.js";
import { startPreferences } from "../controls/preferences.js";
import { startSharing } from "../controls/share.js";
import { startSheets } from "../controls/sheets.js";
import { startChat } from "../group/chat.js";
import { startScreens } from "../group/screens.js";
import { sendMove } from "../live/connect.js";
import { reloadWhenPossible, startReloads } from "../live/reload.js";
import { closest, nowAndOnUpdate, on } from "../page.js";
import { startAnnouncer } from "../table/announcer.js";
import { markReady } from "./site.js";

sendMovesThrough(sendMove);
startAnnouncer();
startChat();
startDates();
startPreferences();
startReloads(isSending);
startScreens();
startSettling();
startSharing();
startSheets();

let isFetched = false;
nowAndOnUpdate(() => {
  if (isFetched || !document.querySelector("#play, .show, #party[data-member]")) return;
  isFetched = true;
  // A browser does not ask twice for a module that failed to arrive.
  import("./play.js").catch(reloadWhenPossible);
});
on("click", (event) => {
  if (!closest(event, "#save-podium")) return;
  import("../group/podium-picture.js").then(({ showPicture }) => showPicture(), showUnreachable);
});
markReady();
