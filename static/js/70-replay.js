// Steps through a replay without reloading: buttons, keys, the slider and autoplay all move the slider.

const AUTOPLAY_MS = 1300;

function runReplay(controls) {
  const slider = byId("step");
  const autoplay = byId("autoplay");
  let timer, newest;

  const isPlaying = () => autoplay.getAttribute("aria-pressed") === "true";
  const place = () => `${controls.action}?${new URLSearchParams(new FormData(controls))}`;

  function keepPlace(address) {
    const other = byId("other-language");
    history.replaceState(null, "", address);
    other.href = `${address}&lang=${other.lang}${isPlaying() ? "#autoplay" : ""}`;
  }

  async function show(step) {
    clearTimeout(timer);
    slider.value = step;
    const address = place();
    newest = address;
    try {
      const response = await fetch(`${address}&lang=${document.documentElement.lang}`, { headers: { "HX-Request": "true" } });
      const text = await response.text();
      if (address !== newest) return;
      await swap(text);
      keepPlace(address);
      // The next step is asked for only now, or on a slow link each answer would be overtaken before it came.
      if (isPlaying()) timer = setTimeout(() => (slider.value === slider.max ? play(false) : go("next")), AUTOPLAY_MS);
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
    clearTimeout(timer);
    autoplay.setAttribute("aria-pressed", on);
    keepPlace(place());
    if (on) go(slider.value === slider.max ? "first" : "next");
  }

  const togglePlay = () => play(!isPlaying());
  if (location.hash === "#autoplay") play(true);

  controls.addEventListener("submit", (event) => {
    event.preventDefault();
    play(false);
    go(submitterOf(event)?.value);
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
