// The files in this folder are joined, in order, into one script with one scope.

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

let noticeTimer;

function fadeNotice() {
  // An open sheet would hide it, so it goes inside.
  const sheet = all(".sheet").find((one) => one.offsetHeight);
  if (byId("notice")?.textContent) (sheet ?? document.querySelector("main")).prepend(byId("notice"));
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => showNotice(""), 7000);
}

function showNotice(text, isGood = false) {
  const line = document.createElement("p");
  line.classList.toggle("good", isGood);
  line.textContent = text;
  byId("notice")?.replaceChildren(...(text ? [line] : []));
  if (text) fadeNotice();
}

if (byId("notice")?.textContent) fadeNotice();
document.documentElement.classList.add("has-script");
