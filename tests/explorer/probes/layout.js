// Whether a page fits: what must be done is in view, and no text is cut or lies on other text.

/** @typedef {{ left: number, right: number, top: number, bottom: number }} Box */

/** @param {Element} element */
export const nameOf = (element) =>
  element.id
    ? `#${element.id}`
    : `#${element.closest("[id]")?.id ?? "page"} ${element.classList[0] ?? element.localName}`;

/** @param {Element} element */
export const isShown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

/** @type {(selector: string, within?: ParentNode) => Element[]} */
export const shown = (selector, within = document) =>
  [...within.querySelectorAll(selector)].filter((element) => isShown(element.closest("label") ?? element));

/** @param {Element} element */
function* lineageOf(element) {
  for (let one = /** @type {Element | null} */ (element); one; one = one.parentElement) yield one;
}

/** The moves, or else the main button. Over those, an open sheet asks only for its field. */
function whatMustBeDone() {
  const sheet = document.querySelector(".sheet.open");
  if (sheet) return shown(":scope > form input:not([type=hidden]), #chat-lines", sheet);
  const question = shown(".dock details[open] > :is(summary, button)");
  if (question.length) return question;
  const moves = shown("[name^=move]:enabled").map((move) => move.closest("label") ?? move);
  return moves.length ? moves : shown("#stage .button.primary, #join .button.primary").slice(0, 1);
}

/** At a table nothing scrolls, the dock is at the foot of the screen, and no offer is made. */
function brokenFrame() {
  const [main, dock] = ["main", ".room #stage.playing:not(.show) #play > .dock"].map((one) =>
    document.querySelector(one),
  );
  const isLive = document.querySelector("#stage.playing:not([data-slow])");
  const lacksArt = (/** @type {Element} */ use) => !document.querySelector(use.getAttribute("href") ?? "");
  return [
    dock && main && main.scrollHeight > main.clientHeight + 1 && "the table scrolls",
    dock && Math.abs(innerHeight - dock.getBoundingClientRect().bottom) > 12 && "the dock has moved",
    shown("#notices > *, #doorway.inside").length > 1 && "two notices show at once",
    isLive && shown("#recovery-offer, #allow-push, #more-matches").length && "an offer shows in a live match",
    [...document.querySelectorAll("main use")].some(lacksArt) && "a picture is blank",
  ].filter(Boolean);
}

function outOfReach() {
  return whatMustBeDone().flatMap((target) => {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
      return [`${nameOf(target)} is not wholly in view`];
    const over = [top + 4, bottom - 4].map((y) => document.elementFromPoint((left + right) / 2, y));
    const cover = over.find((one) => one && !target.contains(one) && !one.contains(target) && !one.matches(".pop-up"));
    return cover ? [`${nameOf(target)} is covered by ${nameOf(cover)}`] : [];
  });
}

/** @type {(one: Box, other: Box) => Box} */
const within = (one, other) => ({
  left: Math.max(one.left, other.left),
  right: Math.min(one.right, other.right),
  top: Math.max(one.top, other.top),
  bottom: Math.min(one.bottom, other.bottom),
});

/** @param {Box} box */
const sizeOf = ({ left, right, top, bottom }) => [right - left, bottom - top];

/**
 * Each line of a text, as much of it as is painted. A line's box is taller than its letters, so only its middle counts.
 * @param {Text} text
 * @param {Element} parent
 */
function linesOf(text, parent) {
  const lineage = [...lineageOf(parent)].map((element) => ({ element, style: getComputedStyle(element) }));
  if (lineage.some(({ style }) => style.clipPath.startsWith("inset(50%"))) return [];
  const layer = lineage.findIndex(({ style }) => ["fixed", "sticky"].includes(style.position));
  const clipping = lineage.slice(0, layer < 0 ? -2 : layer + 1).filter(({ style }) => style.overflow !== "visible");
  const range = document.createRange();
  range.selectNodeContents(text);
  return [...range.getClientRects()].map(({ left, right, top, height }) => {
    /** @type {Box} */
    let box = { left, right, top: top + height / 4, bottom: top + (3 * height) / 4 };
    let [isCut, canScroll] = [false, false];
    for (const { element, style } of clipping.filter(({ style }) => style.display !== "inline")) {
      const painted = within(box, element.getBoundingClientRect());
      canScroll ||= /auto|scroll/.test(style.overflow);
      const isAName = parent.closest("bdi, .name") && style.textOverflow === "ellipsis";
      isCut ||= !canScroll && !isAName && sizeOf(box).some((size, side) => size - sizeOf(painted)[side] > 1.5);
      canScroll ||= Boolean(isAName);
      box = painted;
    }
    isCut ||= !canScroll && (box.left < -1.5 || box.right > innerWidth + 1.5);
    return { parent, box, isCut, layer: lineage[layer]?.element };
  });
}

function spoiltText() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const lines = [];
  while (walker.nextNode()) {
    const text = /** @type {Text} */ (walker.currentNode);
    const parent = text.parentElement;
    if (parent && text.data.trim() && isShown(parent) && !parent.closest(".unseen, .pop-up, .scene, select"))
      lines.push(...linesOf(text, parent));
  }
  const found = lines.filter(({ isCut }) => isCut).map(({ parent }) => `${nameOf(parent)} is cut`);
  for (const [at, one] of lines.entries()) {
    for (const other of lines.slice(at + 1)) {
      const isOnIt = one.layer === other.layer && sizeOf(within(one.box, other.box)).every((size) => size > 3);
      if (isOnIt && one.parent !== other.parent) found.push(`${nameOf(one.parent)} lies on ${nameOf(other.parent)}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  return [...new Set(found)];
}

export const layoutFaults = () => [...brokenFrame(), ...outOfReach(), ...spoiltText()];

let lastLookedAt = "";

/** Measuring a page is dear, and most steps leave most pages as they were. */
export function hasChanged() {
  const before = lastLookedAt;
  lastLookedAt = document.documentElement.className + document.body.innerHTML;
  return lastLookedAt !== before;
}
