// A page with no table.

import { startDates } from "../controls/dates.js";
import { startOwnersNotice } from "../controls/owners-notice.js";
import { startPartialLoads } from "../controls/partial-loads.js";
import { startNameFields } from "../group/name-fields.js";
import { startNightField } from "../group/night-field.js";
import { markReady } from "./site.js";

startDates();
startPartialLoads();
startNameFields();
startNightField();
startOwnersNotice();
markReady();
