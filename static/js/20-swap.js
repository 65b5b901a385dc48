// Puts the server's fragments into the page: through htmx if it has arrived, and by ourselves if not.

function copyAttributes(element, source) {
  // Whether a <details> is open is the reader's choice, not the server's.
  for (const { name } of [...element.attributes]) {
    if (name !== "open" && !source.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of source.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

// Keeps the elements that are still there, and with them the focus, a picked piece and running animations.
function morph(node, source) {
  if (node.isEqualNode(source)) return;
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.nodeValue = source.nodeValue;
    return;
  }
  copyAttributes(node, source);
  let cursor = node.firstChild;
  for (const wanted of [...source.childNodes]) {
    const fits = (old) => old.nodeName === wanted.nodeName && old.id === wanted.id;
    let match = cursor;
    while (match && !fits(match)) match = wanted.id ? match.nextSibling : null;
    if (!match) {
      node.insertBefore(wanted, cursor);
      continue;
    }
    while (match.previousSibling && cursor !== match) {
      const skipped = cursor;
      cursor = cursor.nextSibling;
      skipped.remove();
    }
    cursor = match.nextSibling;
    morph(match, wanted);
  }
  while (cursor) {
    const extra = cursor;
    cursor = cursor.nextSibling;
    extra.remove();
  }
}

// app/web/render/regions.py describes a frame. It does not repeat htmx's long attribute on each fragment.
async function applyFrame(text) {
  const template = document.createElement("template");
  template.innerHTML = text;
  let forHtmx = "";
  for (const fragment of [...template.content.children]) {
    const [target, how] = [byId(fragment.id), fragment.dataset.swap];
    fragment.removeAttribute("data-swap");
    fragment.removeAttribute("hx-swap-oob");
    if (!target) continue;
    if (how === "attributes") copyAttributes(target, fragment);
    else if (how === "remove") target.remove();
    else if (hasHtmx()) {
      fragment.setAttribute("hx-swap-oob", how === "append" ? "beforeend" : "outerMorph");
      forHtmx += fragment.outerHTML;
    } else if (how === "append") target.append(...fragment.childNodes);
    else morph(target, fragment);
  }
  if (forHtmx) await window.htmx.swap({ text: forHtmx, target: document.body, swap: "none", sourceElement: document.body });
}

// What was picked or opened inside [data-afresh] is undone when that value changes, so it never reaches the next turn.
const freshness = () => new Map(all("[data-afresh]").map((part) => [part, part.dataset.afresh]));

function startAfresh(before) {
  for (const [part, value] of before) {
    if (part.dataset.afresh === value) continue;
    for (const input of all(":checked", part)) input.checked = false;
    for (const details of all("details", part)) details.open = false;
  }
}

let swapping = Promise.resolve();

// Frames build on each other, so each waits for the one before it.
function swap(text) {
  swapping = swapping.then(async () => {
    const focused = document.activeElement;
    const before = freshness();
    await applyFrame(text);
    startAfresh(before);
    const isUsable = (element) => element?.isConnected && !element.matches(":disabled") && !element.closest("[hidden]");
    if (focused !== document.body && !isUsable(focused)) {
      const heir = byId(focused.id);
      (isUsable(heir) ? heir : byId("prompt"))?.focus({ preventScroll: true });
    }
    document.dispatchEvent(new Event("room:swapped"));
  }).catch((error) => console.error(error));
  return swapping;
}
