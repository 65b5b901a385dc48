// Puts the server's fragments into the page. app/web/render/frames.py describes a frame.

import { all, byId, emit } from "../page.js";

/** @type {(element: Element, source: Element) => void} */
function copyAttributes(element, source) {
  // Whether a <details> is open is the reader's choice, not the server's.
  for (const { name } of [...element.attributes]) {
    if (name !== "open" && !source.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of source.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** @param {Node} node */
const idOf = (node) => (node instanceof Element ? node.id : "");

/**
 * Keeps the elements that are still there, and with them the focus, a picked piece and running animations.
 * @type {(node: Node, source: Node) => void}
 */
function morph(node, source) {
  if (node.isEqualNode(source)) return;
  if (!(node instanceof Element && source instanceof Element)) {
    node.nodeValue = source.nodeValue;
    return;
  }
  copyAttributes(node, source);
  morphChildren(node, [...node.childNodes], source, null);
}

/**
 * Turns the children `left`, which stand before `end`, into those of the source.
 * @type {(node: Element, left: ChildNode[], source: Element, end: Node | null) => void}
 */
function morphChildren(node, left, source, end) {
  for (const wanted of [...source.childNodes]) {
    const id = idOf(wanted);
    const at = (id ? left : left.slice(0, 1)).findIndex((old) => old.nodeName === wanted.nodeName && idOf(old) === id);
    if (at < 0) {
      node.insertBefore(wanted, left[0] ?? end);
      continue;
    }
    for (const skipped of left.splice(0, at)) skipped.remove();
    morph(left.splice(0, 1)[0], wanted);
  }
  for (const extra of left) extra.remove();
}

/**
 * Nothing that was picked or opened at one table may show at another.
 * @type {(one: Element, other: Element) => boolean}
 */
const isSameThing = (one, other) =>
  one.nodeName === other.nodeName && one.getAttribute("data-of") === other.getAttribute("data-of");

/** @param {Element | null} element */
const isUsable = (element) => element?.isConnected && !element.matches(":disabled") && !element.closest("[hidden]");

/** Call it before the page changes, and what it returns afterwards. */
export function beginUpdate() {
  emit("page:updating");
  const focused = document.activeElement;
  const afresh = new Map(all("[data-afresh]").map((part) => [part, part.dataset.afresh]));
  return () => {
    // What was picked or opened inside [data-afresh] is undone when that value changes, so it never reaches the next turn.
    for (const [part, before] of afresh) {
      if (part.dataset.afresh === before) continue;
      for (const input of part.querySelectorAll("input")) input.checked = false;
      for (const details of part.querySelectorAll("details")) details.open = false;
    }
    if (focused && focused !== document.body && !isUsable(focused)) {
      const heir = byId(focused.id);
      (isUsable(heir) ? heir : byId("prompt"))?.focus({ preventScroll: true });
    }
    emit("page:updated");
  };
}

/** @param {string} frame */
export function applyFrame(frame) {
  const endUpdate = beginUpdate();
  const template = document.createElement("template");
  template.innerHTML = frame;
  for (const fragment of [...template.content.children]) {
    const [target, splice] = [byId(fragment.id), fragment.getAttribute("data-splice")];
    if (!target) continue;
    fragment.removeAttribute("data-splice");
    if (splice) {
      const [start, end] = splice.split(":").map(Number);
      copyAttributes(target, fragment);
      morphChildren(target, [...target.children].slice(start, end), fragment, target.children[end] ?? null);
    } else if (isSameThing(target, fragment)) morph(target, fragment);
    else target.replaceWith(fragment);
  }
  endUpdate();
}
