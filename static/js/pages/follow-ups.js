// What the coach had not worked out when the page was sent. A part with `data-follows` names the address to ask, which
// answers once it is ready or after some seconds. The part of the same id in that answer takes its place.

import { request } from "../http.js";
import { all, emit, root } from "../page.js";

const ANSWER_MS = 15000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 5000;

/** @param {string} address */
const partsFrom = (address) => all("[data-follows]").filter((part) => part.dataset.follows === address);

/**
 * @param {string} address
 * @param {Document} answer
 */
function takeIn(address, answer) {
  for (const part of partsFrom(address)) {
    const newer = answer.getElementById(part.id);
    if (!newer) part.remove();
    else if (!newer.isEqualNode(part)) part.replaceWith(newer);
  }
  emit("page:updated");
}

/** @param {string} address */
async function follow(address) {
  // Another tab may have changed the language that the cookie holds.
  const url = `${address}${address.includes("?") ? "&" : "?"}lang=${root.lang}`;
  for (let pause = FIRST_PAUSE_MS; partsFrom(address).length; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const answer = await request(window, url, ANSWER_MS).catch(() => null);
    if (answer?.status === 200) takeIn(address, new DOMParser().parseFromString(answer.text, "text/html"));
    else if (answer && answer.status < 500) {
      // The plain link leads to a page that says why.
      for (const part of partsFrom(address)) part.querySelector(".to-follow")?.classList.add("stopped");
      return;
    }
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

for (const address of new Set(all("[data-follows]").map((part) => part.dataset.follows ?? ""))) void follow(address);
