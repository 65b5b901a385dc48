// Keeps the screen on while its reader only watches and listens, or says what they can do about it.

import { wasClosed } from "../controls/notice-queue.js";
import { all, byId, nowAndOnUpdate, on } from "../page.js";

/** @param {string} [cause] as in `data-when` */
function explain(cause) {
  const notice = byId("sleepy");
  if (!notice) return;
  const lines = all("[data-when]", notice);
  for (const line of lines) line.hidden = line.dataset.when !== cause;
  notice.hidden = lines.every((line) => line.hidden) || wasClosed(notice);
}

/** @param {() => unknown} isWanted */
export function startStayingAwake(isWanted) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;

  function follow() {
    if (!isWanted() || document.hidden) {
      lock?.then((held) => held?.release());
      lock = undefined;
      explain();
    } else if (navigator.wakeLock) lock ??= navigator.wakeLock.request().then(granted, () => void explain("refused"));
    // Plain http has no wake lock.
    else explain("impossible");
  }

  /** @param {WakeLockSentinel} held */
  function granted(held) {
    explain();
    return held;
  }

  nowAndOnUpdate(follow);
  on("visibilitychange", follow);
  // Safari grants it only after a touch.
  on("click", async () => {
    if (!lock || (await lock)?.released === false) return;
    lock = undefined;
    follow();
  });
}
