// Steps through a replay without reloading: buttons, keys, the slider and autoplay all move the slider.

const AUTOPLAY_MS = 1300;

function runReplay(controls) {
  const slider = byId("step");
  const autoplay = byId("autoplay");
  let timer, newest;

  async function show(step) {
    slider.value = step;
    const address = `${controls.action}?${new URLSearchParams(new FormData(controls))}`;
    newest = address;
    try {
      const response = await fetch(`${address}&lang=${document.documentElement.lang}`, { headers: { "HX-Request": "true" } });
      const text = await response.text();
      if (address !== newest) return;
      await swap(text);
      history.replaceState(null, "", address);
    } catch {
      play(false);
      showNotice(document.body.dataset.unreachable);
    }
  }

  function go(where) {
    const now = Number(slider.value);
    show({ first: 0, back: now - 1, next: now + 1, last: slider.max }[where] ?? now);
  }

  function play(on) {
    clearInterval(timer);
    autoplay.setAttribute("aria-pressed", on);
    if (!on) return;
    go(slider.value === slider.max ? "first" : "next");
    timer = setInterval(() => (slider.value === slider.max ? play(false) : go("next")), AUTOPLAY_MS);
  }

  const togglePlay = () => play(autoplay.getAttribute("aria-pressed") !== "true");

  controls.addEventListener("submit", (event) => {
    event.preventDefault();
    play(false);
    go(event.submitter?.value);
  });
  slider.addEventListener("input", () => play(false));
  controls.addEventListener("input", () => go());
  autoplay.addEventListener("click", togglePlay);
  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, select")) return;
    const where = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last" }[event.key];
    if (!where && !(event.key === " " && event.target === document.body)) return;
    event.preventDefault();
    if (!where) return togglePlay();
    play(false);
    go(where);
  });
}

if (byId("replay-controls")) runReplay(byId("replay-controls"));
