import { startDates } from "../controls/dates.js";
import { startOwnersNotice } from "../controls/owners-notice.js";
import { startSheets } from "../controls/sheets.js";
import { showPicture } from "../group/podium-picture.js";
import { closest, on } from "../page.js";
import { markReady } from "./site.js";

startDates();
startOwnersNotice();
startSheets();
on("click", (event) => closest(event, "#save-podium") && showPicture());
markReady();
