// Keeps a room's page current: a socket that reconnects by itself, and polling for as long as there is none.

const HEARTBEAT_MS = 8000;
const PATIENCE_MS = 4000;
const WAKING_PATIENCE_MS = 800;
const FRAME_DUE_MS = 300;
const POLL_MS = 1500;

// A phone's own clock can be minutes out, so deadlines are read against the server's.
let serverAhead = 0;

function followRoom(status) {
  let query = `?lang=${page.lang}`;
  const sincePageArrived = performance.now() - (performance.getEntriesByType("navigation")[0]?.responseStart ?? 0);
  serverAhead = Number(status.dataset.now) + sincePageArrived - Date.now();
  let socket, live, asked, silence, retry, polling;
  let failures = 0;
  let heardSincePosting = false;

  function report(state, text = state === "offline" ? status.dataset.offline : "") {
    document.body.dataset.connection = state;
    if (status.textContent !== text) status.textContent = text;
  }

  function expectWord(withinMs) {
    clearTimeout(silence);
    silence = setTimeout(lost, withinMs);
  }

  function drop() {
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
    live = asked = false;
    clearTimeout(silence);
    clearTimeout(retry);
  }

  function connect() {
    drop();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${status.dataset.room}/ws${query}`);
    socket.onclose = lost;
    socket.onmessage = ({ data }) => {
      clearTimeout(silence);
      asked = false;
      heardSincePosting = true;
      // A refusal, after which the server closes the socket. Polling then shows it, or gets round it.
      if (data.startsWith("{")) return;
      live = true;
      failures = 0;
      if (data.startsWith("!")) {
        report("unavailable", data.slice(1));
        setTimeout(() => check(PATIENCE_MS), POLL_MS);
        return;
      }
      report("live");
      if (data.startsWith("<")) swap(data);
      else serverAhead = data - Date.now();
    };
    expectWord(PATIENCE_MS);
  }

  function lost() {
    drop();
    // The jitter keeps a whole site's pages from coming back in the same instant.
    retry = setTimeout(connect, Math.min(5000, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
    poll();
  }

  async function poll() {
    if (live || polling) return;
    polling = true;
    const asking = query;
    const abort = new AbortController();
    const timeout = setTimeout(() => abort.abort(), PATIENCE_MS);
    try {
      const response = await fetch(`${status.dataset.room}/live${query}`, { signal: abort.signal, headers: { "HX-Request": "true" } });
      const text = await response.text();
      // Once the socket is back, its frames build on its own first one, and this answer may be older.
      if (!live && asking === query) {
        report(isOurs(response.status, text) ? "polling" : "offline");
        // A room that is gone is not asked for again: each try would count as a wrong code.
        if (response.status === 404) location.reload();
        if (isOurs(response.status, text)) swap(text);
      }
    } catch {
      if (!live) report("offline");
    }
    clearTimeout(timeout);
    polling = false;
  }

  function check(withinMs) {
    if (!live || asked) return;
    asked = true;
    socket.send("ping");
    expectWord(withinMs);
  }

  function wake() {
    if (document.hidden) return;
    asked = false;
    if (live) return check(WAKING_PATIENCE_MS);
    connect();
    poll();
  }

  setInterval(() => check(PATIENCE_MS), HEARTBEAT_MS);
  setInterval(() => failures && !document.hidden && poll(), POLL_MS);
  // A post's change should come over the socket. If nothing has, the socket may have died without a word.
  document.addEventListener("room:sending", () => (heardSincePosting = false));
  document.addEventListener("room:sent", () => {
    if (live) setTimeout(() => heardSincePosting || check(PATIENCE_MS / 2), FRAME_DUE_MS);
    else poll();
  });
  document.addEventListener("visibilitychange", wake);
  document.addEventListener("resume", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  document.addEventListener("room:facing", ({ detail: facing }) => {
    query = `?lang=${page.lang}${facing ? `&facing=${facing}` : ""}`;
    connect();
    if (failures) poll();
  });
  addEventListener("online", wake);
  addEventListener("offline", lost);
  connect();
}

if (byId("connection")) followRoom(byId("connection"));
