// A phone that several players share. The server sends a player's side only while the page says that it faces them.

// The public table as it was before the press. It goes back in at once, whether or not the server can be reached.
let publicStage;

function turnAway() {
  if (!publicStage) return;
  const stage = publicStage;
  publicStage = null;
  tell("room:facing", "");
  swapping = swapping.then(() => {
    if (byId("hand-over")?.dataset.faced) byId("stage").replaceWith(stage);
    byId("announcer").replaceChildren();
  });
}

addEventListener("submit", (event) => {
  const button = submitterOf(event);
  if (button?.name !== "facing") return;
  event.preventDefault();
  publicStage = byId("stage").cloneNode(true);
  button.classList.add("pending");
  tell("room:facing", button.value);
});

document.addEventListener("click", (event) => {
  if (!event.target.closest("#turn-away") || !publicStage) return;
  event.preventDefault();
  turnAway();
});

// The frame that follows a move faces nobody. If it is late, the phone may already be on its way to the next player.
document.addEventListener("room:sent", ({ detail: { form, accepted } }) => {
  const faced = publicStage;
  if (accepted && form.elements.type?.value === "move") setTimeout(() => publicStage === faced && byId("hand-over")?.dataset.faced && turnAway(), 400);
});
document.addEventListener("visibilitychange", () => document.hidden && turnAway());
addEventListener("pagehide", turnAway);

// The form that starts such a match shows as many names as the game has seats, and one empty field at a time.
function fitNameFields(form) {
  const seats = form.querySelector("[name=game]:checked").dataset.seats;
  const fields = all("#players input", form);
  const wanted = fields.reduce((count, field, index) => (field.value ? Math.max(count, index + 2) : count), 3);
  fields.forEach((field, index) => (field.disabled = field.parentElement.hidden = index >= Math.min(seats, wanted)));
}

for (const form of all("#around-one-phone")) {
  form.addEventListener("input", () => fitNameFields(form));
  fitNameFields(form);
}
