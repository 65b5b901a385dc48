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
// Browsers keep a screen awake only after a touch.
on("click", () => navigator.wakeLock?.request().catch(() => {}));
markReady();
