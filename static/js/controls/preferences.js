// This device's choices. They are classes on the page, and a cookie so that the server can render them.

import { afterPaint, all, byId, closest, on, root } from "../page.js";

const chosen = new Set(root.dataset.preferences?.split(".").filter(Boolean));

/** @param {string} name */
export const prefers = (name) => chosen.has(name);

/** @type {(name: string, isOn: boolean) => void} */
export function prefer(name, isOn) {
  if (isOn === prefers(name)) return;
  root.classList.toggle(name, isOn);
  chosen[isOn ? "add" : "delete"](name);
  const { home = "/" } = document.body.dataset;
  const path = home.replace(/(.)\/$/, "$1");
  document.cookie = `dorehami_prefs=${[...chosen].join(".")}; path=${path}; max-age=34560000; samesite=lax`;
  // Safari keeps a cookie for only a week, unless the server sets it.
  afterPaint(() => navigator.sendBeacon(`${home}preferences`));
  for (const control of all(`[data-preference=${name}]`)) {
    control.setAttribute(control.hasAttribute("aria-checked") ? "aria-checked" : "aria-pressed", String(isOn));
  }
}

const isDark = () => prefers("dark") || (!prefers("light") && matchMedia("(prefers-color-scheme: dark)").matches);
const showTheme = () => byId("prefer-dark")?.setAttribute("aria-checked", String(isDark()));

export function startPreferences() {
  showTheme();
  on("click", (event) => {
    const name = closest(event, "[data-preference]")?.dataset.preference;
    if (name) prefer(name, !prefers(name));
    if (!closest(event, "#prefer-dark")) return;
    const dark = !isDark();
    prefer("dark", dark);
    prefer("light", !dark);
    showTheme();
  });
}
