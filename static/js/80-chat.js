// Pops each new line of chat up at its speaker's seat, counts the unread, and clears what has been sent.

const POP_UP_MS = 3500;
const lineNumber = (line) => Number(line.id.slice("line-".length));
const chatLines = () => all("#chat-lines > li, #reaction-lines > li").sort((a, b) => lineNumber(a) - lineNumber(b));
const chatIsOpen = () => Boolean(byId("chat-sheet")?.offsetHeight);
let newestLine = Math.max(0, ...chatLines().map(lineNumber));
let unread = 0;
let readsOlderLines = false;

function popUp(line) {
  const seat = document.querySelector(`#stage [data-member="${line.dataset.from}"]`)?.getBoundingClientRect();
  const inView = seat && seat.top > 40 && seat.bottom < innerHeight - 50;
  const bubble = document.createElement("p");
  bubble.className = "pop-up";
  bubble.dataset.from = line.dataset.from;
  bubble.setAttribute("aria-hidden", "true");
  if (!inView) bubble.append(line.querySelector("bdi").cloneNode(true), ": ");
  bubble.append(line.querySelector(".said").cloneNode(true));
  document.querySelector(`.pop-up[data-from="${line.dataset.from}"]`)?.remove();
  document.body.append(bubble);
  // Its bounding box is still a point, since it grows as it pops up.
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const middle = inView ? seat.left + seat.width / 2 : innerWidth / 2;
  bubble.style.left = `${Math.max(4, Math.min(innerWidth - width - 4, middle - width / 2))}px`;
  bubble.style.top = `${inView ? seat.top + seat.height * 0.6 : innerHeight - height - 64}px`;
  setTimeout(() => bubble.remove(), POP_UP_MS);
}

function showUnread(count) {
  unread = count;
  if (byId("unread")) byId("unread").textContent = count ? inPageDigits(count) : "";
}

function showNewestLine() {
  byId("chat-lines")?.scrollTo(0, byId("chat-lines").scrollHeight);
}

document.addEventListener("room:swapped", () => {
  const fresh = chatLines().filter((line) => lineNumber(line) > newestLine);
  if (!fresh.length) return;
  newestLine = lineNumber(fresh[fresh.length - 1]);
  fresh.slice(-3).forEach(popUp);
  const others = fresh.filter((line) => !line.classList.contains("mine"));
  if (others.length) announce(others.map((line) => line.textContent));
  if (!chatIsOpen()) showUnread(unread + others.filter((line) => !line.classList.contains("reaction")).length);
  if (!readsOlderLines || others.length < fresh.length) showNewestLine();
});

byId("chat-sheet")?.addEventListener("scroll", ({ target }) => {
  if (target.id === "chat-lines") readsOlderLines = target.scrollHeight - target.scrollTop - target.clientHeight > 30;
}, true);

document.addEventListener("sheet:opened", ({ detail: sheet }) => {
  if (sheet.id !== "chat-sheet") return;
  showUnread(0);
  showNewestLine();
});
afterPaint(showNewestLine);

// Only what was sent is cleared, and only once it is stored: by then the next message may be half typed.
let messageSent = "";
document.addEventListener("room:sending", ({ detail: { form } }) => form.id === "say" && (messageSent = byId("message").value));
document.addEventListener("room:sent", ({ detail: { form, accepted } }) => {
  if (!accepted) return;
  const field = byId("message");
  if (form.id === "say" && field.value.startsWith(messageSent)) field.value = field.value.slice(messageSent.length);
});
