// A page with no table.

import { startDates } from "../controls/dates.js";
import { startOwnersNotice } from "../controls/owners-notice.js";
import { startPartialLoads } from "../controls/partial-loads.js";
import { startDateForm } from "../group/date-form.js";
import { startNameFields } from "../group/name-fields.js";
import { ownZone } from "../page.js";
import { markReady } from "./site.js";

// The daily deal turns at the reader's own midnight.
const { home = "/" } = document.body.dataset;
document.cookie = `dorehami_zone=${ownZone() ?? ""}; path=${home}; max-age=34560000; samesite=lax`;
startDates();
startPartialLoads();
startNameFields();
startDateForm();
startOwnersNotice();
markReady();
