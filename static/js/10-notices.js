// The one line at the top of the page that says why something was refused.

let noticeTimer;

function fadeNotice() {
  // An open sheet would hide it, so it goes inside.
  const sheet = document.querySelector(".sheet.open");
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
