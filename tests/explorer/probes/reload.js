// Whether a live page is what a reload would show.

// The reader's own doing, and what a script writes from the clock, are no part of it.
const THE_SCRIPTS_OWN = "#notice, #announcer, #connection, #unread, #time-left, #missed, #picture-sheet, .pop-up";
// It counts matches in other groups too, so the page asks for it now and then.
const POLLED = "#more-matches";
const FILLED_BY_SCRIPT =
  "time, progress, #push-offer, #advice, [data-first-use], [id^=prefer-], #mute, [data-follows], #name, #sleepy";
const PASSING_CLASSES = ["open", "pending", "hurry"];
const PASSING_ATTRIBUTES = ["open", "class", "style", "data-htmx-powered", "data-refused", "hx-swap-oob", "data-known"];

/** @type {(node: Node, path: string, lines: string[]) => string[]} */
function outline(node, path, lines) {
  if (node instanceof Text && node.data.trim()) lines.push(`${path} says ${node.data.trim().replace(/\s+/g, " ")}`);
  if (!(node instanceof Element) || node.matches(`${THE_SCRIPTS_OWN}, ${POLLED}, noscript, script`)) return lines;
  const here = node.id ? `#${node.id}` : `${path} ${node.localName}`;
  if (node.matches(FILLED_BY_SCRIPT)) return lines;
  const isDismissible = node.matches(".closable:not(:empty)");
  const classes = [...node.classList].filter((name) => !PASSING_CLASSES.includes(name));
  const attributes = [...node.attributes]
    .filter(({ name }) => !PASSING_ATTRIBUTES.includes(name) && !(name === "href" && node.matches("[data-closes]")))
    .filter(({ name }) => !(isDismissible && name === "hidden"))
    .filter(({ name }) => !(name === "disabled" && node.matches("[data-not-before]")))
    .map(({ name, value }) => `${name}=${value}`);
  lines.push(`${here} is <${[node.localName, ...classes.sort(), ...attributes.sort()].join(" ")}>`);
  // A sheet that is shut shows nothing, whatever it was last sent.
  if (node.matches(".sheet:not(.open, #chat-sheet, #menu-sheet)")) return lines;
  for (const child of node.childNodes) outline(child, here, lines);
  return lines;
}

/** @param {Document} page */
function outlineOf(page) {
  const parts = [...page.querySelectorAll("#bar-tools, main")];
  for (const part of parts) part.normalize();
  return parts.flatMap((part) => outline(part, "", []));
}

/** @returns {Promise<string[]>} The first difference, if there is one. */
export async function differencesFromReload() {
  // Only a group's page is live, and a reload turns a shared phone away from its player.
  if (!document.getElementById("stage") || document.querySelector("[data-faced], .replaying, .lesson")) return [];
  const ids = [...document.querySelectorAll("main [id]")].map(({ id }) => id);
  const twice = ids.find((id, at) => ids.indexOf(id) !== at);
  if (twice) return [`#${twice} is there twice, and a frame reaches only the first`];
  const address = new URL(location.href);
  const sheet = document.querySelector(".sheet.open")?.id.replace("-sheet", "");
  address.searchParams.delete("sheet");
  if (sheet) address.searchParams.set("sheet", sheet);
  const answer = await fetch(address, { referrer: "" });
  const reloaded = new DOMParser().parseFromString(await answer.text(), "text/html");
  if (sheet) reloaded.getElementById(`${sheet}-sheet`)?.classList.add("open");
  const copy = document.implementation.createHTMLDocument();
  copy.body.replaceWith(copy.importNode(document.body, true));
  const [live, fresh] = [outlineOf(copy), outlineOf(reloaded)];
  const at = [...live, ""].findIndex((line, index) => line !== (fresh[index] ?? ""));
  return at < 0 ? [] : [`${live[at] ?? "nothing more"}, and after a reload ${fresh[at] ?? "nothing more"}`];
}
