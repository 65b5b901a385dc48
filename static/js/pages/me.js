import { startDates } from "../controls/dates.js";
import { startOwnersNotice } from "../controls/owners-notice.js";
import { startSharing } from "../controls/share.js";
import { startPushOffer } from "../notifications/push-offer.js";
import { markReady } from "./site.js";

startDates();
startPushOffer();
startSharing();
startOwnersNotice();
markReady();
