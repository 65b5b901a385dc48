// Opens and closes the sheets. It does not use `popover`, which phones of a few years ago lack.

let sheetOpener;
const openSheet = () => document.querySelector(".sheet.open");

function closeSheet() {
  const sheet = openSheet();
  if (!sheet) return;
  sheet.classList.remove("open");
  sheetOpener?.focus({ preventScroll: true });
  // A sheet that came open with its page has an address of its own, which a reload would open again.
  const back = sheet.querySelector("[data-closes]").getAttribute("href");
  if (back !== "#") history.replaceState(null, "", back);
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const link = target.closest('a[href$="-sheet"]');
  const isOutside = openSheet() && event.detail && !target.closest(".sheet");
  if (!link && !isOutside && !target.closest("[data-closes]")) return;
  event.preventDefault();
  closeSheet();
  if (!link) return;
  const sheet = byId(link.hash.slice(1));
  if (!link.closest(".sheet")) sheetOpener = link;
  sheet.classList.add("open");
  sheet.focus({ preventScroll: true });
  tell("sheet:opened", sheet);
}, true);

document.addEventListener("keydown", ({ key }) => key === "Escape" && closeSheet());

document.addEventListener("room:sent", ({ detail: { form, accepted } }) => {
  if (!accepted) return;
  if (form.matches("#rename, #announce, #bring-guest, #open-table form")) form.reset();
  if (form.matches(".taunts, #rename, #announce") || ["leave", "resign"].includes(form.elements.type?.value)) closeSheet();
});

document.addEventListener("toggle", ({ target }) => {
  if (target.matches("details.confirm[open]")) target.scrollIntoView({ block: "nearest" });
}, true);
