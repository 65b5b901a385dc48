// A room's page for the TV.

import "../live/connect.js";
import { startDates } from "../controls/dates.js";
import { startNoticeQueue } from "../controls/notice-queue.js";
import { startChat } from "../group/chat.js";
import { startReloads } from "../live/reload.js";
import { startAnnouncer } from "../table/announcer.js";
import { startCountdown } from "../table/countdown.js";
import { startScenes } from "../table/scenes.js";
import { startSounds } from "../table/sounds.js";
import { startStayingAwake } from "../table/stay-awake.js";
import { markReady } from "./site.js";

startAnnouncer();
startScenes();
startSounds();
startChat();
startCountdown();
startDates();
startReloads();
startNoticeQueue();
startStayingAwake(() => true);
markReady();
