// A room's page for the TV.

import "../live/connect.js";
import { startDates } from "../controls/dates.js";
import { startChat } from "../group/chat.js";
import { startReloads } from "../live/reload.js";
import { on } from "../page.js";
import { startAnnouncer } from "../table/announcer.js";
import { startCountdown } from "../table/countdown.js";
import { startScenes } from "../table/scenes.js";
import { startSounds } from "../table/sounds.js";
import { markReady } from "./site.js";

startAnnouncer();
startScenes();
startSounds();
startChat();
startCountdown();
startDates();
startReloads();
// Safari grants it only after a touch, and every browser takes it back from a hidden tab.
const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
on("click", stayAwake);
on("visibilitychange", stayAwake);
stayAwake();
markReady();
