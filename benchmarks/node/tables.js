// One table on each kind of server. Each has `open`, `view`, `send`, `rematch`, `addSpectator` and `close`.
const { randomBytes, randomUUID } = require("node:crypto");
const { once } = require("node:events");
const http = require("node:http");
const WebSocket = require("ws");
const { io } = require("socket.io-client");
const colyseus = require("colyseus.js");

const VIEWERS = [0, 1, 2, 3, null];
const HEARTBEAT_MS = 8000;
const BROWSER_HEADERS = {
  "Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true", Accept: "*/*", "Accept-Encoding": "gzip, deflate, br",
  "Accept-Language": "fa-IR,fa;q=0.9,en;q=0.8", "Sec-Fetch-Site": "same-origin", "Sec-Fetch-Mode": "cors", "User-Agent": "Mozilla/5.0",
};

const bearer = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

// Resolves a promise once every socket has reported the version that was asked for.
class Table {
  versions = [];
  sockets = [];

  constructor(url, options, tally) {
    Object.assign(this, { url, options, tally });
  }

  reached(index, version) {
    this.versions[index] = version;
    if (this.goal && this.versions.every((seen) => seen >= this.goal.version)) {
      this.goal.resolve();
      this.goal = null;
    }
  }

  until(version) {
    return new Promise((resolve) => (this.goal = { version, resolve }));
  }
}

class Dorehami extends Table {
  static opened = 0;
  pageFrames = [];

  async open() {
    const post = async (path, body) => (await fetch(`${this.url}/api/rooms${path}`, { method: "POST", body: JSON.stringify(body) })).json();
    const [first, ...guests] = this.names();
    const host = await post("", { game: "cheese-thief", name: first });
    this.code = host.code;
    const tokens = [host.token];
    for (const name of guests) tokens.push((await post(`/${this.code}/join`, { name })).token);
    // In a crowd, the table's own spectator waits its turn like the rest, and must not be timed as if it were a player.
    const viewers = this.options.playersOnly ? VIEWERS.filter((seat) => seat !== null) : VIEWERS;
    for (const seat of viewers) await this.follow(tokens[seat], seat === viewers.at(-1));
    if (this.options.pages) for (const seat of VIEWERS) await this.followPage(tokens[seat], seat % 2 ? "en" : "fa");
    await this.command(0, { type: "start" });
  }

  // No two tables have the same names, or the server could share more of its renders than it can in real play.
  names() {
    return ["سارا", "علی", "Maryam", "Kian"].map((name) => `${name} ${Dorehami.opened++}`);
  }

  async connect(path, headers, onFrame) {
    const socket = new WebSocket(`${this.url.replace("http", "ws")}${path}`, { headers, skipUTF8Validation: true });
    this.sockets.push(socket);
    socket.on("message", onFrame);
    await once(socket, "message");
  }

  follow(token, keep) {
    const index = this.versions.push(0) - 1;
    return this.connect(`/api/rooms/${this.code}/ws`, bearer(token), (data) => {
      this.tally.bytes += data.length;
      if (data.includes('"reply"')) {
        // Flat out, a command can wait too long for the database, and the answer says to try again.
        if (data.includes('"unavailable"')) setTimeout(this.sendAgain, 500);
        else if (data.includes('"error"')) throw new Error(String(data));
        return;
      }
      if (keep) this.room = JSON.parse(data);
      this.reached(index, Number(/"version":(\d+)/.exec(data.toString("latin1", 0, 80))[1]));
    });
  }

  followPage(token, language) {
    const index = this.versions.push(0) - 1;
    return this.connect(`/r/${this.code}/ws?lang=${language}`, bearer(token), (data) => {
      this.tally.bytes += data.length;
      const version = /data-version=."(\d+)/.exec(data.toString("latin1", 0, 1000));
      if (!version) return;
      this.pageFrames.push(data.length);
      this.reached(index, Number(version[1]));
    });
  }

  addSpectator(onPage) {
    return this.connect(onPage ? `/r/${this.code}/ws?lang=fa` : `/api/rooms/${this.code}/ws`, {}, () => {});
  }

  command(seat, command) {
    this.sendAgain = () => this.sockets[seat].send(JSON.stringify({ id: 1, ...command }));
    this.sendAgain();
    return this.until(this.room.version + 1);
  }

  view() {
    return this.room.view;
  }

  async send(seat, move) {
    const { match, turn, view } = this.room;
    this.pageFrames = [];
    await this.command(seat, { type: "move", match, turn, move });
    const kind = this.room.result ? "ending" : this.view().history.length > view.history.length ? "showing" : "ordinary";
    (this.tally.pageFrames[kind] ??= []).push(...this.pageFrames);
  }

  async rematch() {
    await this.command(0, { type: "rematch", match: this.room.match });
    await this.command(0, { type: "start" });
  }

  close() {
    this.sockets.forEach((socket) => socket.terminate());
  }
}

// The path that people take: a page socket for each viewer, up which their moves go. It reads the table from the pages.
class Browsers extends Dorehami {
  // One pool of connections for all, as a proxy in front of the site has.
  static agent = new http.Agent({ keepAlive: true, timeout: 4000 });
  cookies = VIEWERS.map(() => `dorehami=${randomBytes(32).toString("base64url")}`);
  awaitedIn = [];
  cheese = [];
  match = 1;

  async open() {
    const [first, ...guests] = this.names();
    const created = await this.post(0, "/rooms", { game: "cheese-thief", name: first });
    this.code = created.headers["hx-redirect"].slice(-9);
    for (const [index, name] of guests.entries()) await this.post(index + 1, `/r/${this.code}/join`, { name });
    for (const index of VIEWERS.keys()) await this.openPage(index);
    this.heartbeats = this.sockets.map((socket) => setInterval(() => socket.send('{"type":"beat"}'), HEARTBEAT_MS * (0.9 + Math.random() / 5)));
    await this.command(0, { type: "start" });
  }

  post(index, path, fields) {
    const headers = { ...BROWSER_HEADERS, Origin: this.url, Cookie: this.cookies[index] };
    return new Promise((resolve) => {
      http.request(`${this.url}${path}`, { method: "POST", headers, agent: Browsers.agent }, (response) => {
        response.resume();
        // Flat out, a command can wait too long for the database. A player would then tap again.
        if (response.statusCode === 503) return setTimeout(() => resolve(this.post(index, path, fields)), 500);
        if (response.statusCode !== 204) throw new Error(`${path} answered ${response.statusCode}`);
        resolve(response);
      }).end(String(new URLSearchParams(fields)));
    });
  }

  openPage(index) {
    this.versions.push(0);
    return this.connect(`/r/${this.code}/ws?lang=${index % 2 ? "en" : "fa"}`, { Cookie: this.cookies[index] }, (data) => {
      this.tally.bytes += data.length;
      // As on a page, a heartbeat follows a silence.
      this.heartbeats?.[index].refresh();
      const { type, status, html = "", parts } = JSON.parse(data.toString("latin1"));
      if (type === "answer" && status !== 200) throw new Error(html);
      const text = parts ?? html;
      const heading = /<h1 id="heading"[^>]*>/.exec(text);
      if (heading) this.awaitedIn[index] = Number(/data-your-turn="(\d+)"/.exec(heading[0])?.[1] ?? 0);
      if (index === 1) for (const [, seat, count] of text.matchAll(/id="cheese-(\d)"[^>]*>(\d+)/g)) this.cheese[seat] = Number(count);
      const version = /data-version="(\d+)"/.exec(text);
      if (!version) return;
      this.pageFrames.push(data.length);
      this.reached(index, Number(version[1]));
    });
  }

  async command(seat, fields) {
    const shown = this.until(this.versions[0] + 1);
    if (fields.type === "move") this.sockets[seat].send(JSON.stringify({ type: "move", id: 1, code: this.code, fields: Object.fromEntries(new URLSearchParams(fields)) }));
    else this.post(seat, `/r/${this.code}/do`, fields);
    await shown;
  }

  // Under the default rules, odd turns are tips.
  view() {
    const turn = Math.max(...this.awaitedIn);
    const players = [0, 1, 2, 3].map((seat) => ({ playing: true, decided: !this.awaitedIn[seat], cheese: this.cheese[seat] }));
    return { turn, phase: !turn ? "over" : turn % 2 ? "tip" : "choose", informer: this.awaitedIn.indexOf(turn), players };
  }

  async send(seat, move) {
    const before = this.view();
    this.pageFrames = [];
    await this.command(seat, { type: "move", match: this.match, turn: before.turn, move });
    const { phase } = this.view();
    const kind = phase === "over" ? "ending" : phase === "tip" ? "showing" : "ordinary";
    (this.tally.pageFrames[kind] ??= []).push(...this.pageFrames);
  }

  async rematch() {
    await this.command(0, { type: "rematch", match: this.match++ });
    await this.command(0, { type: "start" });
  }

  close() {
    this.heartbeats.forEach(clearInterval);
    super.close();
  }
}

class Boardgame extends Table {
  async open() {
    VIEWERS.forEach((seat, index) => {
      const socket = this.connect();
      const take = (state) => {
        if (seat === null) this.state = state;
        this.reached(index, state._stateID);
      };
      socket.on("update", (matchId, state) => take(state));
      socket.on("sync", (matchId, { state }) => take(state));
      socket.io.on("open", () => socket.io.engine.on("packet", ({ data }) => (this.tally.bytes += data?.length ?? 0)));
    });
    await this.rematch();
  }

  connect() {
    const socket = io(`${this.url}/cheese`, { transports: ["websocket"], forceNew: true });
    this.sockets.push(socket);
    return socket;
  }

  sync(socket, seat) {
    socket.emit("sync", this.matchId, seat === null ? undefined : String(seat), undefined, 4);
    return new Promise((resolve) => socket.once("sync", resolve));
  }

  addSpectator() {
    return this.sync(this.connect(), null);
  }

  view() {
    return this.state.G;
  }

  send(seat, move) {
    const action = { type: "MAKE_MOVE", payload: { type: "play", args: [move], playerID: String(seat) } };
    this.sockets[seat].emit("update", action, this.state._stateID, this.matchId, String(seat));
    return this.until(this.state._stateID + 1);
  }

  // Its cheapest new match: the first socket to ask for one creates it, with no lobby and no credentials.
  async rematch() {
    this.matchId = randomUUID();
    await this.sync(this.sockets[4], null);
    await Promise.all([0, 1, 2, 3].map((seat) => this.sync(this.sockets[seat], seat)));
  }

  close() {
    this.sockets.forEach((socket) => socket.close());
  }
}

class Colyseus extends Table {
  async open() {
    this.client = new colyseus.Client(this.url);
    for (const [index, seat] of VIEWERS.entries()) {
      const room = await this.join(seat);
      room.onStateChange((state) => this.reached(index, state.version));
      room.connection.transport.ws.addEventListener("message", ({ data }) => (this.tally.bytes += data.byteLength));
      await new Promise((resolve) => room.onStateChange.once(resolve));
    }
  }

  async join(seat) {
    const [first] = this.sockets;
    const room = await (first ? this.client.joinById(first.roomId, { seat }) : this.client.create("cheese", { seat }));
    this.sockets.push(room);
    return room;
  }

  addSpectator() {
    return this.join(null);
  }

  view() {
    return this.sockets[4].state;
  }

  send(seat, move, type = "move") {
    this.sockets[seat].send(type, move);
    return this.until(this.view().version + 1);
  }

  rematch() {
    return this.send(0, null, "rematch");
  }

  close() {
    this.sockets.forEach((room) => room.leave(false));
  }
}

module.exports = { dorehami: Dorehami, browsers: Browsers, boardgame: Boardgame, colyseus: Colyseus };
