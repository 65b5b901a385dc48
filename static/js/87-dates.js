// Writes dates in the reader's own time zone and calendar, which on a Persian page is the Jalali one.

const dateLocale = () => (page.lang === "fa" ? "fa-IR" : navigator.language.startsWith("en") ? undefined : "en-GB");

function inWords(milliseconds) {
  const date = new Date(Number(milliseconds));
  const write = (parts) => date.toLocaleString(dateLocale(), parts);
  const year = Math.abs(date - Date.now()) > 180 * 86400000 ? "numeric" : undefined;
  return `${write({ weekday: "long" })} ${write({ day: "numeric", month: "long", year })} · ${write({ hour: "numeric", minute: "2-digit" })}`;
}

function asPeopleSay(milliseconds, pattern) {
  const date = new Date(Number(milliseconds));
  const days = Math.round((new Date(date).setHours(12, 0, 0, 0) - new Date(Date.now() + serverAhead).setHours(12, 0, 0, 0)) / 86400000);
  if (days < 0 || days > 6) return inWords(milliseconds);
  const day = days < 2 ? new Intl.RelativeTimeFormat(page.lang, { numeric: "auto" }).format(days, "day") : date.toLocaleString(dateLocale(), { weekday: "long" });
  return pattern.replace("DAY", day).replace("TIME", date.toLocaleString(dateLocale(), { hour: "numeric", minute: "2-digit" }));
}

function writeDates() {
  for (const time of all("time[data-ms]")) {
    const { ms, soon } = time.dataset;
    // "Tomorrow" turns into "today" while a page stays open.
    const words = soon ? asPeopleSay(ms, soon) : time.textContent.includes("UTC") ? inWords(ms) : time.textContent;
    if (time.textContent !== words) time.textContent = words;
  }
}

function askInLocalTime(field) {
  const local = (milliseconds) => new Date(milliseconds - new Date(milliseconds).getTimezoneOffset() * 60000).toISOString().slice(0, 16);
  function changed() {
    byId("night-ms").value = field.value && new Date(field.value).getTime();
    byId("night-in-words").textContent = field.value && inWords(byId("night-ms").value);
  }
  if (field.dataset.ms) field.value = local(Number(field.dataset.ms));
  field.addEventListener("input", changed);
  changed();
}

document.addEventListener("room:swapped", writeDates);
afterPaint(writeDates);
setInterval(writeDates, 60000);
if (byId("night")) askInLocalTime(byId("night"));
