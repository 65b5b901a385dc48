import { startDates } from "../controls/dates.js";
import { startOwnersNotice } from "../controls/owners-notice.js";
import { startSharing } from "../controls/share.js";
import { markReady } from "./site.js";

startDates();
startOwnersNotice();
startSharing();
markReady();
