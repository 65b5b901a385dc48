// A request by script. `HX-Request` asks the server for fragments, and for `HX-Redirect` in place of a redirect.

/** @typedef {{ status: number, text: string, redirect: string | null }} Answer */
/** @typedef {Pick<Window, "setTimeout" | "clearTimeout">} Timers */
/** @typedef {Timers & Pick<Window, "fetch">} Network */

/**
 * Rejects with an AbortError when the time is up.
 * @param {Network} browser
 * @param {string} url
 * @param {number} timeoutMs
 * @param {URLSearchParams} [body] makes it a post
 * @returns {Promise<Answer>}
 */
export async function request(browser, url, timeoutMs, body) {
  const abort = new AbortController();
  const timeout = browser.setTimeout(() => abort.abort(), timeoutMs);
  try {
    const options = { method: body ? "POST" : "GET", body, headers: { "HX-Request": "true" }, signal: abort.signal };
    const response = await browser.fetch(url, options);
    return { status: response.status, text: await response.text(), redirect: response.headers.get("HX-Redirect") };
  } finally {
    browser.clearTimeout(timeout);
  }
}

/**
 * A proxy's error page is no answer of ours.
 * @param {{ status: number, text: string }} answer
 */
export const isOurs = ({ status, text }) => status < 500 || text.includes('id="notice"');
