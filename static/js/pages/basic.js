// A page with no table.

import { startDates } from "../controls/dates.js";
import { startOwnersNotice } from "../controls/owners-notice.js";
import { startPartialLoads } from "../controls/partial-loads.js";
import { startDateForm } from "../group/date-form.js";
import { startNameFields } from "../group/name-fields.js";
import { markReady } from "./site.js";

startDates();
startPartialLoads();
startNameFields();
startDateForm();
startOwnersNotice();
markReady();
