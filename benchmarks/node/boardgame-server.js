// node boardgame-server.js PORT [POSTGRES_URL]
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server, SocketIO } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");
const cheese = require("./cheese");

const [port, databaseUrl] = process.argv.slice(2);

const game = {
  name: "cheese",
  disableUndo: true,
  setup: ({ random }) => cheese.deal(random.Shuffle),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    play: {
      move: ({ G, playerID, random }, move) => (cheese.play(G, Number(playerID), move, random.Shuffle) ? undefined : INVALID_MOVE),
      client: false,
      redact: true,
      ignoreStaleStateID: true,
    },
  },
  endIf: ({ G }) => G.phase === "over" || undefined,
  playerView: ({ G, playerID }) => cheese.view(G, playerID == null ? null : Number(playerID)),
};

const server = Server({
  games: [game],
  origins: true,
  db: databaseUrl ? new PostgresStore(databaseUrl, { logging: false }) : undefined,
  transport: new SocketIO({ socketOpts: { transports: ["websocket"], perMessageDeflate: false } }),
});
// Its own `run` would listen on every address.
server.db.connect();
setTimeout(() => server.app.listen(Number(port), "127.0.0.1", () => console.log("ready")), databaseUrl ? 1500 : 0);
