// Fits htmx's requests into the page. Without htmx, the same links and forms load whole pages.

import { isOurs } from "../http.js";
import { beginUpdate } from "../live/frames.js";
import { byId, on, root } from "../page.js";
import { fadeNotice, showUnreachable } from "./notices.js";

/** @param {Element} element */
export const loadsPartially = (element) => element.hasAttribute("data-htmx-powered");

/** An element with `data-address` says which address shows the page as it now is, for a reload or the other language. */
export function keepAddress(hash = "") {
  const address = document.querySelector("[data-address]")?.getAttribute("data-address");
  if (!address) return;
  history.replaceState(history.state, "", address);
  const other = byId("other-language");
  other?.setAttribute("href", `${address}${address.includes("?") ? "&" : "?"}lang=${other.lang}${hash}`);
}

export function startPartialLoads() {
  let endUpdate = () => {};
  on("htmx:config:request", ({ detail: { ctx } }) => {
    // Another tab may have changed the language that the cookie holds.
    if (ctx.request.method === "GET") ctx.request.body.set("lang", root.lang);
  });
  on("htmx:after:request", (event) => {
    const { response, text } = event.detail.ctx;
    if (isOurs({ status: response.status, text })) return;
    event.preventDefault();
    showUnreachable();
  });
  on("htmx:error", showUnreachable);
  on("htmx:before:swap", () => {
    endUpdate = beginUpdate();
  });
  on("htmx:after:swap", () => {
    fadeNotice();
    keepAddress();
    endUpdate();
  });
}
