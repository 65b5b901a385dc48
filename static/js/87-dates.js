// Writes dates in the reader's own time zone and calendar, which on a Persian page is the Jalali one.

function inWords(milliseconds) {
  const date = new Date(Number(milliseconds));
  const write = (parts) => date.toLocaleString(page.lang === "fa" ? "fa-IR" : navigator.language.startsWith("en") ? undefined : "en-GB", parts);
  const year = Math.abs(date - Date.now()) > 180 * 86400000 ? "numeric" : undefined;
  return `${write({ weekday: "long" })} ${write({ day: "numeric", month: "long", year })} · ${write({ hour: "numeric", minute: "2-digit" })}`;
}

function writeDates() {
  for (const time of all("time[data-ms]")) {
    if (time.textContent.includes("UTC")) time.textContent = inWords(time.dataset.ms);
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
if (byId("night")) askInLocalTime(byId("night"));
