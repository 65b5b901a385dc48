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

function swapWithoutHtmx(text) {
  const template = document.createElement("template");
  template.innerHTML = text;
  for (const fragment of [...template.content.children]) {
    const how = fragment.getAttribute("hx-swap-oob");
    const target = how && byId(fragment.id);
    fragment.removeAttribute("hx-swap-oob");
    if (target && how === "beforeend") target.append(...fragment.childNodes);
    else if (target) morph(target, fragment);
  }
}

let swapping = Promise.resolve();

// Frames build on each other, so each waits for the one before it.
function swap(text) {
  swapping = swapping.then(async () => {
    const focused = document.activeElement;
    if (window.htmx) await window.htmx.swap({ text, target: document.body, swap: "none", sourceElement: document.body });
    else swapWithoutHtmx(text);
    if (focused !== document.body && (!focused.isConnected || focused.disabled)) {
      const heir = byId(focused.id);
      (heir && !heir.disabled ? heir : byId("prompt"))?.focus({ preventScroll: true });
    }
    document.dispatchEvent(new Event("room:swapped"));
  }).catch((error) => console.error(error));
  return swapping;
}
