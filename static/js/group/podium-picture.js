// Draws the podium as a picture, with everyone who played below it.
// The browser does it, since it shapes Persian, and has the page's typeface.

import { openSheet } from "../controls/sheets.js";
import { all, required, root } from "../page.js";

const SIDE = 1080;
const MOST_IN_ONE_ROW = 5;
const [BELOW_STEPS, ROW] = [985, 104];
const [GOLD, CREAM, SAND, INK] = ["#f5bd3a", "#fdf3dc", "#f1d5bd", "#2b1a12"];

/** @param {SVGUseElement} use */
async function imageOfArt(use) {
  const sprite = new XMLSerializer().serializeToString(required(".sprite defs", SVGElement));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256">${sprite}<use href="${use.href.baseVal}"/></svg>`;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  return image;
}

/** @type {(pen: CanvasRenderingContext2D, podium: HTMLElement) => Promise<void>} */
async function draw(pen, podium) {
  const { fontFamily } = getComputedStyle(podium);
  const everyone = all("#everyone li");
  const columns = everyone.length > 24 ? 3 : 2;
  const tall = SIDE + ROW * Math.ceil(everyone.length / columns);
  pen.canvas.height = tall;

  /** @type {(colour: string | CanvasGradient, x: number, y: number, width: number, height: number) => void} */
  const fill = (colour, ...box) => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  };

  /** @type {(text: string | Element, x: number, y: number, size: number, colour: string, width?: number) => void} */
  const write = (text, x, y, size, colour, width = SIDE - 140) => {
    const direction = typeof text === "string" ? root.dir : getComputedStyle(text).direction;
    Object.assign(pen, { fillStyle: colour, font: `800 ${size}px ${fontFamily}`, textAlign: "center", direction });
    pen.fillText(typeof text === "string" ? text : text.textContent.replace(/\s+/g, " "), x, y, width);
  };

  const glow = pen.createRadialGradient(540, 560, 60, 540, 560, 760);
  glow.addColorStop(0, "#b8303c");
  glow.addColorStop(1, "#4a0c17");
  fill("#1b2c58", 0, 0, SIDE, tall);
  fill(GOLD, 28, 28, SIDE - 56, tall - 56);
  fill(glow, 34, 34, SIDE - 68, tall - 68);
  write(required("h2 bdi", Element, podium), 540, 150, 76, GOLD);
  write(required(".subtitle", Element, podium), 540, 225, 42, CREAM);
  const caption = document.querySelector("[data-caption]:not([hidden])");
  if (caption) write(caption, 540, 280, 28, SAND);
  const day = new Date(Number(podium.dataset.day) || Date.now());
  write(
    day.toLocaleDateString(root.lang === "fa" ? "fa-IR" : "en-GB", { dateStyle: "long" }),
    540,
    tall - 70,
    34,
    SAND,
  );

  const cell = (SIDE - 120) / columns;
  /** @type {(x: number) => number} */
  const across = (x) => (root.dir === "rtl" ? SIDE - x : x);
  for (const [index, person] of everyone.entries()) {
    const [x, y] = [60 + cell * (index % columns), BELOW_STEPS + ROW * Math.floor(index / columns)];
    const [middle, room] = [across(x + cell / 2 + 40), cell - 110];
    fill("#0004", across(x + cell / 2) - cell / 2 + 5, y, cell - 10, ROW - 10);
    pen.drawImage(await imageOfArt(required("use", SVGUseElement, person)), across(x + 52) - 38, y + 9, 76, 76);
    write(required("bdi", Element, person), middle, y + 40, 32, CREAM, room);
    write(
      (person.querySelector("p:first-of-type > b") ?? required("p", Element, person)).textContent,
      middle,
      y + 77,
      25,
      GOLD,
      room,
    );
  }

  // As on the page, from left to right.
  const steps = all("li", podium).sort((a, b) => Number(getComputedStyle(a).order) - Number(getComputedStyle(b).order));
  const rows = steps.length > MOST_IN_ONE_ROW ? Math.round(Math.sqrt(steps.length / 2)) : 1;
  const inRow = Math.ceil(steps.length / rows);
  const [width, height] = [Math.min(310, (SIDE - 140) / inRow), 660 / rows];
  const face = Math.min(220, width, height / 2);
  for (const [index, step] of steps.entries()) {
    const [place, row] = [Number(step.dataset.place), Math.floor(index / inRow)];
    const x = 540 + width * ((index % inRow) - (Math.min(inRow, steps.length - row * inRow) - 1) / 2);
    const floor = 290 + height * (row + 1);
    const top = rows > 1 ? floor - height / 4 : 510 + 85 * place;
    const [name, figure] = [Math.min(50, width / 5), Math.min(96, (floor - top) * 0.7)];
    fill([GOLD, "#e4dccb", "#d9a066"][place - 1], x - width * 0.48, top, width * 0.96, floor - top);
    const art = await imageOfArt(required("use", SVGUseElement, step));
    pen.drawImage(art, x - face / 2, top - name * 1.5 - face, face, face);
    write(required("bdi", Element, step), x, top - name / 2, name, CREAM, width * 0.94);
    write(required("p b", Element, step), x, top + figure * 1.05, figure, INK);
    if (rows === 1) write(required("small", Element, step), x, top + 155, Math.min(34, width / 5), INK, width * 0.9);
  }
}

/** A messenger's own browser can neither share nor download a file, but a long press saves a picture that it shows. */
export async function showPicture() {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = canvas.getContext("2d");
  if (!pen) return;
  await draw(pen, required(".rostrum", HTMLElement));
  const address = canvas.toDataURL();
  required("#picture", HTMLImageElement).src = address;
  required("#download-picture", HTMLAnchorElement).href = address;
  openSheet("#picture-sheet");
  canvas.toBlob((picture) => {
    const files = [new File(picture ? [picture] : [], "dorehami.png", { type: "image/png" })];
    const share = required("#share-picture", HTMLElement);
    share.hidden = !navigator.canShare?.({ files });
    // It rejects when the reader changes their mind.
    share.onclick = () => navigator.share({ files }).catch(() => {});
  });
}
