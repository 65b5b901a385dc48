// Finding elements, and hearing of changes. events.d.ts lists our own events.

export const root = document.documentElement;

/** @param {string} id */
export const byId = (id) => document.getElementById(id);

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));

/**
 * An element that the page cannot do without.
 * @type {<T extends Element>(selector: string, type: new () => T, within?: ParentNode) => T}
 */
export function required(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${selector}`);
}

/** @type {(event: Event, selector: string) => HTMLElement | null} */
export const closest = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @type {<Name extends keyof PageEvents>(name: Name, detail?: PageEvents[Name]) => void} */
export const emit = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

export const on = document.addEventListener.bind(document);

/** @param {() => void} work */
export function nowAndOnUpdate(work) {
  on("page:updated", work);
  work();
}

let isReloading = false;

/** A page runs on until its new copy arrives, and a second reload would begin that wait anew. */
export function reloadOnce() {
  if (!isReloading) location.reload();
  isReloading = true;
}

/** @param {() => void} work */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));

/**
 * Intl would do this too, but takes a slow phone a tenth of a second to start.
 * @param {string | number} text
 */
export const inPageDigits = (text) => String(text).replace(/\d/g, (digit) => root.dataset.digits?.[+digit] ?? digit);

/** The browser's IANA zone, unless it does not know its own. */
export function ownZone() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return timeZone === "Etc/Unknown" ? undefined : timeZone;
}
