// The one way by which a command reaches the server. It touches no page.

import { isOurs, request } from "../http.js";

const SLOW_MS = 700;
const RESEND_MS = 2500;
const GIVE_UP_MS = 10000;
const MOST_TRIES = 8;

/**
 * @typedef {object} Command
 * @property {string} url
 * @property {URLSearchParams} fields
 * @property {boolean} repeatable Twice counts as once, so if it hangs it is sent again, until any try is answered.
 * @property {(fields: URLSearchParams) => Promise<import("../http.js").Answer | null>} [shortcut] For the first try.
 * @property {() => void} onSlow Called while a repeatable command hangs.
 */

/**
 * Gives the server's answer, or null if none came.
 * @param {import("../http.js").Network} browser
 * @param {Command} command
 * @returns {Promise<import("../http.js").Answer | null>}
 */
export function sendCommand(browser, { url, fields, repeatable, shortcut, onSlow }) {
  return new Promise((resolve) => {
    const tries = repeatable ? MOST_TRIES : 1;
    const slow = repeatable ? browser.setTimeout(onSlow, SLOW_MS) : 0;
    let [resend, tried] = [0, 0];

    /** @param {import("../http.js").Answer | null} answer */
    function finish(answer) {
      browser.clearTimeout(slow);
      browser.clearTimeout(resend);
      resolve(answer && isOurs(answer) ? answer : null);
    }

    /** @param {number} number */
    function attempt(number) {
      tried = number;
      if (number > 1) onSlow();
      if (number < tries) resend = browser.setTimeout(() => attempt(number + 1), RESEND_MS);
      const post = () =>
        request(browser, url, GIVE_UP_MS, fields).then(finish, ({ name }) => {
          if (name !== "AbortError" || number === tries) finish(null);
        });
      if (number === 1 && shortcut)
        shortcut(fields).then((answer) => (answer ? finish(answer) : tried === 1 && post()));
      else post();
    }

    attempt(1);
  });
}
