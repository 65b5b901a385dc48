// Tells the stylesheet which piece is picked, so that it can mark the rows that would take it.

function showPick() {
  const colour = document.querySelector("#hand input:checked")?.value ?? "";
  if (colour !== (page.dataset.picked ?? "")) page.dataset.picked = colour;
}

for (const type of ["change", "room:swapped"]) document.addEventListener(type, showPick);
showPick();
