// Sends forms without leaving the page. htmx does the sending when it has arrived, but for moves, which we send again.

const SAY_SENDING_MS = 700;
const RESEND_MS = 2500;
const GIVE_UP_MS = 10000;
const MOST_TRIES = 8;

// The button by which each form is on its way.
const sending = new Map();

const isRepeatable = (button) => ["move", "guess"].includes(button?.name);

// A proxy's error page is no answer of ours.
const isOurs = (status, text) => status < 500 || text.includes('id="notice"');

function requestEnded(form, { status, text = "", redirect } = {}) {
  // A form that leads to another page stays shut until that page is here.
  if (redirect) return;
  sending.delete(form);
  for (const button of all(".pending")) if (button.form === form) button.classList.remove("pending");
  if (status !== undefined && isOurs(status, text)) fadeNotice();
  else showNotice(document.body.dataset.unreachable);
  tell("room:sent", { form, accepted: status < 300, code: status >= 400 && byId("notice").dataset.code });
}

async function post(url, body) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), GIVE_UP_MS);
  const response = await fetch(url, { method: "POST", body, headers: { "HX-Request": "true" }, signal: abort.signal });
  return { status: response.status, text: await response.text(), redirect: response.headers.get("HX-Redirect") };
}

// The same move twice counts once, so one that hangs is simply sent again, until any try is answered.
function postMove(url, body) {
  return new Promise((resolve, reject) => {
    let tries = 0;
    const saying = setTimeout(() => showNotice(document.body.dataset.sending, true), SAY_SENDING_MS);
    const resending = setInterval(attempt, RESEND_MS);
    function stop() {
      clearTimeout(saying);
      clearInterval(resending);
      if (byId("notice").textContent === document.body.dataset.sending) showNotice("");
    }
    function attempt() {
      if (tries++ >= MOST_TRIES) return;
      if (tries > 1) showNotice(document.body.dataset.sending, true);
      post(url, body).then((answer) => { stop(); resolve(answer); }, (error) => {
        if (error.name === "AbortError" && tries < MOST_TRIES) return;
        stop();
        reject(error);
      });
    }
    attempt();
  });
}

async function sendOurselves(form, button) {
  const body = new URLSearchParams(new FormData(form));
  if (button?.name) body.append(button.name, button.value);
  const answer = await (isRepeatable(button) ? postMove : post)(form.getAttribute("hx-post"), body).catch(() => ({}));
  if (answer.redirect) location.assign(answer.redirect);
  else if (answer.text) await swap(answer.text);
  requestEnded(form, answer);
}

addEventListener("submit", (event) => {
  const [form, button] = [event.target, submitterOf(event)];
  if (!form.hasAttribute("hx-post")) return;
  const [isMove, isBusy] = [isRepeatable(button), sending.has(form)];
  // htmx would hold a form's second request until its first had ended.
  const byHtmx = hasHtmx() && form.hasAttribute("data-htmx-powered") && event.submitter && !isMove && !isBusy;
  if (!byHtmx) {
    event.preventDefault();
    event.stopPropagation();
  }
  if (isBusy && sending.get(form) === button && !isMove) return;
  sending.set(form, button);
  button?.classList.add("pending");
  showNotice("");
  tell("room:sending", { form, button });
  if (!byHtmx) sendOurselves(form, button);
}, true);

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  requestEnded(ctx.sourceElement, { status: ctx.response?.status, text: ctx.text, redirect: ctx.hx?.redirect });
});

// Going back may bring this page out of the browser's cache, just as it was left.
addEventListener("pageshow", () => {
  sending.clear();
  for (const button of all(".pending")) button.classList.remove("pending");
});

document.addEventListener("room:sent", ({ detail: { form, code } }) => {
  if (form.id === "join") form.classList.toggle("name-taken", code === "name_taken");
});

document.addEventListener("change", ({ target }) => target.dataset.missing && showNotice(""));
document.addEventListener("invalid", (event) => {
  if (!event.target.dataset.missing) return;
  event.preventDefault();
  showNotice(event.target.dataset.missing);
}, true);
