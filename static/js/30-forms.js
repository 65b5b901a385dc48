// Sends forms without leaving the page. htmx does the sending when it has arrived; we do when it has not.

function requestEnded(form, status, text) {
  const reachedServer = status !== undefined && isOurs(status, text);
  for (const button of all(".pending")) button.classList.remove("pending");
  if (reachedServer) fadeNotice();
  else showNotice(document.body.dataset.unreachable);
  document.dispatchEvent(new CustomEvent("room:sent", { detail: { form, accepted: status < 300 } }));
}

// A proxy's error page is no answer of ours.
const isOurs = (status, text) => status < 500 || text.includes('id="notice"');

async function postWithoutHtmx(form, submitter) {
  const body = new URLSearchParams(new FormData(form));
  if (submitter?.name) body.append(submitter.name, submitter.value);
  try {
    const response = await fetch(form.getAttribute("hx-post"), { method: "POST", body, headers: { "HX-Request": "true" } });
    const text = await response.text();
    if (response.headers.has("HX-Redirect")) location.assign(response.headers.get("HX-Redirect"));
    else if (text) await swap(text);
    requestEnded(form, response.status, text);
  } catch {
    requestEnded(form);
  }
}

document.addEventListener("submit", (event) => {
  if (!event.target.hasAttribute("hx-post")) return;
  showNotice("");
  event.submitter?.classList.add("pending");
  // htmx listens on the form itself, so by now it has claimed the event or never will.
  if (event.defaultPrevented) return;
  event.preventDefault();
  postWithoutHtmx(event.target, event.submitter);
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  requestEnded(ctx.sourceElement, ctx.response?.status, ctx.text ?? "");
});

// The second tap of a double tap could land on the next turn's button, which has just taken the first one's place.
const DOUBLE_TAP_MS = 450;
document.addEventListener("click", ({ target, detail }) => {
  if (!detail || !target.closest("button[name=move]")) return;
  page.classList.add("just-tapped");
  setTimeout(() => page.classList.remove("just-tapped"), DOUBLE_TAP_MS);
});

document.addEventListener("change", ({ target }) => target.dataset.missing && showNotice(""));
document.addEventListener("invalid", (event) => {
  if (!event.target.dataset.missing) return;
  event.preventDefault();
  showNotice(event.target.dataset.missing);
}, true);
