// A lesson goes from step to step without reloading, so that its reveals are staged. A hint lasts for its turn.

const LOOK_AT_LOBBY_MS = 2000;
// The real table looks like the lesson's, so a pause keeps a tap for the lesson from landing on it.
const CALLED_BACK_MS = 1500;
let lookingAtLobby;

function leaveLesson(table) {
  endShow();
  byId("stage").hidden = true;
  byId("called-back").hidden = false;
  setTimeout(() => location.replace(table), CALLED_BACK_MS);
}

async function askTeacher(address) {
  const response = await fetch(`${address}&lang=${page.lang}`, { headers: { "HX-Request": "true" } });
  const calledTo = response.headers.get("HX-Redirect");
  if (calledTo) leaveLesson(calledTo);
  // Each look at a room that is gone would count as a wrong code.
  if (calledTo || response.status === 404) clearInterval(lookingAtLobby);
  return response.status === 200 && !calledTo ? response.text() : "";
}

function runLesson({ watches }) {
  addEventListener("submit", async (event) => {
    const [form, button] = [event.target, submitterOf(event)];
    if (!form.hasAttribute("data-lesson")) return;
    event.preventDefault();
    const fields = new URLSearchParams(new FormData(form));
    const stage = await askTeacher(`${form.action}?${fields}&move=${encodeURIComponent(button.value)}`).catch(() => showNotice(document.body.dataset.unreachable));
    if (!stage) return;
    scrollTo(0, 0);
    await swap(stage);
    for (const choice of all("#plan input")) choice.checked = choice.defaultChecked;
    const here = `${form.action}?step=${byId("stage").dataset.step}&from=${fields.get("from")}`;
    history.replaceState(null, "", here);
    byId("other-language").href = `${here}&lang=${byId("other-language").lang}`;
  });
  if (watches) lookingAtLobby = setInterval(() => askTeacher(watches).catch(() => {}), LOOK_AT_LOBBY_MS);
}

function dropStaleAdvice() {
  const advice = byId("advice");
  if (advice && advice.dataset.turn !== byId("version")?.dataset.turn) advice.hidden = true;
}

if (byId("lesson")) runLesson(byId("lesson").dataset);
document.addEventListener("room:swapped", dropStaleAdvice);
document.addEventListener("room:sending", () => byId("advice")?.setAttribute("hidden", ""));
document.addEventListener("click", ({ target }) => target.closest("#advice")?.setAttribute("hidden", ""));
