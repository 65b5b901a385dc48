// Tells of a change outside the table too: in the tab's title, and once to a screen reader.

function newsOnPage() {
  return all("[data-announce]").map((part) => {
    const text = part.textContent.replace(/\s+/g, " ").trim();
    // Two rounds can end in the same words. The id inside tells them apart.
    return { text, key: `${part.firstElementChild?.id ?? ""} ${text}` };
  });
}

function announce(texts) {
  const line = document.createElement("p");
  line.textContent = texts.join(" ");
  byId("announcer").append(line);
  setTimeout(() => line.remove(), 10000);
}

let act = byId("stage")?.className;
let announced = new Set(newsOnPage().map(({ key }) => key));

document.addEventListener("room:swapped", () => {
  if (!byId("announcer")) return;
  document.title = byId("heading").dataset.title;
  // A match that begins or ends has its news at the top.
  if (act !== byId("stage").className) scrollTo(0, 0);
  act = byId("stage").className;
  const news = newsOnPage();
  const fresh = news.filter(({ key }) => !announced.has(key)).map(({ text }) => text);
  announced = new Set(news.map(({ key }) => key));
  if (fresh.length) announce(fresh);
});
