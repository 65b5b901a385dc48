// The rest of a room's page, for a member or a match. It comes with the page, or room.js fetches it when it is due.

import "./site.js";
import { startNoticeQueue } from "../controls/notice-queue.js";
import { startPartialLoads } from "../controls/partial-loads.js";
import { startFirstUseTips } from "../learning/first-use-tips.js";
import { startHints } from "../learning/hints.js";
import { startPushOffer } from "../notifications/push-offer.js";
import { startClearingTray } from "../notifications/tray.js";
import { alertOfTurn } from "../notifications/turn-alerts.js";
import { startCountdown } from "../table/countdown.js";
import { startCoveredSecrets } from "../table/covered-secrets.js";
import { startNotingLastSeen } from "../table/last-seen.js";
import { startScenes } from "../table/scenes.js";
import { startSharedPhone } from "../table/shared-phone.js";
import { startSounds } from "../table/sounds.js";
import { startTakingSeatBack } from "../table/stand-in.js";
import { startStayingAwake } from "../table/stay-awake.js";

// Scenes hear of a frame before sounds do, since a scene brings its own.
startScenes();
startSounds(alertOfTurn);

startClearingTray();
startCountdown();
startCoveredSecrets();
startFirstUseTips();
startHints();
startNoticeQueue();
startNotingLastSeen();
startPartialLoads();
startPushOffer();
startSharedPhone();
startStayingAwake(() => document.querySelector("#stage:is(.playing, .show):not([data-slow])"));
startTakingSeatBack();
