// One table on each kind of server. Each has `open`, `view`, `send`, `rematch`, `addSpectator` and `close`.
const { randomUUID } = require("node:crypto");
const { once } = require("node:events");
const WebSocket = require("ws");
const { io } = require("socket.io-client");
const colyseus = require("colyseus.js");

const VIEWERS = [0, 1, 2, 3, null];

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
    // No two tables have the same names, or the server could share more of its renders than it can in real play.
    const [first, ...guests] = ["سارا", "علی", "Maryam", "Kian"].map((name) => `${name} ${Dorehami.opened++}`);
    const host = await post("", { game: "cheese-thief", name: first });
    this.code = host.code;
    const tokens = [host.token];
    for (const name of guests) tokens.push((await post(`/${this.code}/join`, { name })).token);
    // In a crowd, a nameless spectator waits its turn like the rest, and would be timed as if it were a player.
    const watcher = this.options.namedSpectator ? (await post(`/${this.code}/join`, { name: "Leila", watch: true })).token : null;
    for (const seat of VIEWERS) await this.follow(tokens[seat] ?? watcher, seat === null);
    if (this.options.pages) for (const seat of VIEWERS) await this.followPage(tokens[seat], seat % 2 ? "en" : "fa");
    await this.command(0, { type: "start" });
  }

  async connect(path, token, onFrame) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const socket = new WebSocket(`${this.url.replace("http", "ws")}${path}`, { headers, skipUTF8Validation: true });
    this.sockets.push(socket);
    socket.on("message", onFrame);
    await once(socket, "message");
  }

  follow(token, keep) {
    const index = this.versions.push(0) - 1;
    return this.connect(`/api/rooms/${this.code}/ws`, token, (data) => {
      this.tally.bytes += data.length;
      if (data.includes('"reply"')) {
        if (data.includes('"error"')) throw new Error(String(data));
        return;
      }
      if (keep) this.room = JSON.parse(data);
      this.reached(index, Number(/"version":(\d+)/.exec(data.toString("latin1", 0, 80))[1]));
    });
  }

  followPage(token, language) {
    const index = this.versions.push(0) - 1;
    return this.connect(`/r/${this.code}/ws?lang=${language}`, token, (data) => {
      this.tally.bytes += data.length;
      const version = /data-version="(\d+)"/.exec(data.toString("latin1", 0, 900));
      if (!version) return;
      this.pageFrames.push(data.length);
      this.reached(index, Number(version[1]));
    });
  }

  addSpectator(onPage) {
    return this.connect(onPage ? `/r/${this.code}/ws?lang=fa` : `/api/rooms/${this.code}/ws`, null, () => {});
  }

  command(seat, command) {
    this.sockets[seat].send(JSON.stringify({ id: 1, ...command }));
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

module.exports = { dorehami: Dorehami, boardgame: Boardgame, colyseus: Colyseus };
