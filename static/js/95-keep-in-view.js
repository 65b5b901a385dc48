// On a small screen, brings into view what would otherwise happen below its edge.

const SPOTLIGHT_MS = 4500;
const TRAY_HEIGHT = 50;
const spotlit = () => document.querySelector(".room [data-spotlight]");
let lastSpotlit = spotlit()?.id;

// A copy is shown over the table for a moment. Scrolling there would take the controls from under the player's thumb.
document.addEventListener("room:swapped", () => {
  const panel = spotlit();
  const isNew = panel && panel.id !== lastSpotlit;
  lastSpotlit = panel?.id;
  if (!isNew || panel.getBoundingClientRect().bottom < innerHeight - TRAY_HEIGHT) return;
  const copy = Object.assign(document.createElement("div"), { className: `${panel.className} spotlight`, inert: true });
  copy.append(...panel.cloneNode(true).children);
  document.body.append(copy);
  setTimeout(() => copy.remove(), SPOTLIGHT_MS);
});
document.addEventListener("pointerdown", () => all(".spotlight").forEach((copy) => copy.remove()));

document.addEventListener("toggle", ({ target }) => {
  if (target.matches("details.confirm[open]")) target.scrollIntoView({ block: "nearest" });
}, true);
