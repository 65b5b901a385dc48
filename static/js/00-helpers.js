// The files in this folder are joined, in order, into one script with one scope.

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const page = document.documentElement;

const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
// Intl would do this too, but takes a slow phone a tenth of a second to start.
const inPageDigits = (text) => String(text).replace(/\d/g, (digit) => page.dataset.digits[digit]);
const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));

// htmx is made for newer browsers than we are. In an older one we do its work ourselves.
const hasHtmx = () => Boolean(window.htmx) && "popover" in HTMLElement.prototype;

// The script's last line. A browser that does not get this far is given the plain forms by plain.js.
function takeOverThePage() {
  page.classList.add("has-script");
}
