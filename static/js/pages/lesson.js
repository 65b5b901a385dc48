import { startSettling } from "../commands/taps.js";
import { startOwnersNotice } from "../controls/owners-notice.js";
import { startPartialLoads } from "../controls/partial-loads.js";
import { startLesson } from "../learning/lesson.js";
import { startCoveredSecrets } from "../table/covered-secrets.js";
import { markReady } from "./site.js";

startPartialLoads();
startCoveredSecrets();
startLesson();
startSettling();
startOwnersNotice();
markReady();
