// This device's choices. They are classes on the page, and a cookie so that the server can render them.

const prefers = (name) => page.classList.contains(name);

const chosen = new Set(page.dataset.preferences.split(".").filter(Boolean));

function prefer(name, on) {
  if (on === prefers(name)) return;
  page.classList.toggle(name, on);
  chosen[on ? "add" : "delete"](name);
  const { home } = document.body.dataset;
  document.cookie = `dorehami_prefs=${[...chosen].join(".")}; path=${home.replace(/(.)\/$/, "$1")}; max-age=34560000; samesite=lax`;
  // Safari keeps a cookie for only a week, unless the server sets it.
  afterPaint(() => navigator.sendBeacon(`${home}preferences`));
  for (const control of all(`[data-preference=${name}]`)) {
    control.setAttribute(control.hasAttribute("aria-checked") ? "aria-checked" : "aria-pressed", on);
  }
}

const isDark = () => prefers("dark") || (!prefers("light") && matchMedia("(prefers-color-scheme: dark)").matches);
byId("prefer-dark")?.setAttribute("aria-checked", isDark());

document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-preference]")?.dataset.preference;
  if (name) prefer(name, !prefers(name));
  if (target.closest("#prefer-dark")) {
    const dark = !isDark();
    prefer("dark", dark);
    prefer("light", !dark);
    byId("prefer-dark").setAttribute("aria-checked", dark);
  }
});

// Covered secrets show while pressed. One that is picked stays in view a little longer, since its move takes a second tap.
let coverTimer;

function uncover(forMs) {
  clearTimeout(coverTimer);
  page.classList.add("peeking");
  if (forMs !== undefined) coverTimer = setTimeout(() => page.classList.remove("peeking"), forMs);
}

document.addEventListener("pointerdown", ({ target }) => target.closest(".secret, #peek") && uncover());
for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, ({ target }) => prefers("peeking") && uncover(target.matches?.("input") ? 2500 : 400));
}
document.addEventListener("contextmenu", (event) => prefers("covered") && event.target.closest(".secret, #peek") && event.preventDefault());
document.addEventListener("change", ({ target }) => target.closest(".secret") && uncover(2500));
byId("peek")?.addEventListener("click", ({ detail }) => detail === 0 && uncover(4000));
