// Draws the podium as a picture. The browser does it, since it shapes Persian, and has the page's typeface.

const PICTURE = 1080;

function pictureOfArt(use) {
  const sprite = new XMLSerializer().serializeToString(document.querySelector(".sprite defs"));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256">${sprite}<use href="${use.getAttribute("href")}"/></svg>`;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  return image.decode().then(() => image);
}

async function drawPodium(podium) {
  const canvas = Object.assign(document.createElement("canvas"), { width: PICTURE, height: PICTURE });
  const pen = canvas.getContext("2d");
  const { fontFamily } = getComputedStyle(podium);
  function fill(colour, ...box) {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  }
  function write(text, x, y, size, colour, width = PICTURE - 140, direction = page.dir) {
    Object.assign(pen, { fillStyle: colour, font: `800 ${size}px ${fontFamily}`, textAlign: "center", direction });
    pen.fillText(text, x, y, width);
  }
  const writeName = (name, ...rest) => write(name.textContent, ...rest, getComputedStyle(name).direction);

  const glow = pen.createRadialGradient(540, 560, 60, 540, 560, 760);
  glow.addColorStop(0, "#b8303c");
  glow.addColorStop(1, "#4a0c17");
  fill("#1b2c58", 0, 0, PICTURE, PICTURE);
  fill("#f5bd3a", 28, 28, PICTURE - 56, PICTURE - 56);
  fill(glow, 34, 34, PICTURE - 68, PICTURE - 68);
  writeName(podium.querySelector("h2 bdi"), 540, 150, 76, "#f5bd3a", PICTURE - 140);
  write(podium.querySelector(".subtitle").textContent, 540, 225, 42, "#fdf3dc");
  write(new Date().toLocaleDateString(page.lang === "fa" ? "fa-IR" : "en-GB", { dateStyle: "long" }), 540, 1010, 34, "#f1d5bd");

  for (const [index, step] of all("li", podium).entries()) {
    const [x, top] = [[540, 230, 850][index], 550 + 85 * step.dataset.place - 40];
    fill(["#f5bd3a", "#e4dccb", "#d9a066"][step.dataset.place - 1], x - 148, top, 296, 950 - top);
    pen.drawImage(await pictureOfArt(step.querySelector("use")), x - 110, top - 295, 220, 220);
    writeName(step.querySelector("bdi"), x, top - 26, 50, "#fdf3dc", 290);
    write(step.querySelector("p b").textContent, x, top + 100, 96, "#2b1a12");
    write(step.querySelector("small").textContent, x, top + 155, 34, "#2b1a12", 280);
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}

document.addEventListener("click", async ({ target }) => {
  if (!target.closest("#save-podium")) return;
  const files = [new File([await drawPodium(byId("podium"))], "dorehami.png", { type: "image/png" })];
  const save = () => Object.assign(document.createElement("a"), { href: URL.createObjectURL(files[0]), download: files[0].name }).click();
  if (!navigator.canShare?.({ files })) return save();
  navigator.share({ files }).catch(({ name }) => name === "AbortError" || save());
});
