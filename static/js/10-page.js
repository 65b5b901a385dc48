// The files in this folder are joined, in order, into one script with one scope.

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

let noticeTimer;

function fadeNotice() {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => showNotice(""), 7000);
}

function showNotice(text) {
  const line = document.createElement("p");
  line.textContent = text;
  byId("notice")?.replaceChildren(...(text ? [line] : []));
  if (text) fadeNotice();
}

if (byId("notice")?.textContent) fadeNotice();
document.documentElement.classList.add("has-script");
