import { startOwnersNotice } from "../controls/owners-notice.js";
import { startPartialLoads } from "../controls/partial-loads.js";
import { startReplay } from "../learning/replay.js";
import { startCoveredSecrets } from "../table/covered-secrets.js";
import { markReady } from "./site.js";

startPartialLoads();
startCoveredSecrets();
startReplay();
startOwnersNotice();
markReady();
