// node colyseus-server.js PORT
const { Room, Server } = require("@colyseus/core");
const { StateView, schema } = require("@colyseus/schema");
const { WebSocketTransport } = require("@colyseus/ws-transport");
const cheese = require("./cheese");

const secret = (type) => ({ type, view: true });
const Player = schema({ cheese: "uint8", playing: "boolean", decided: "boolean", mouse: secret("uint8"), choice: secret("string"), card: secret("string") });
const Table = schema({
  version: "uint32", phase: "string", informer: "uint8", tip: "string", deckCheese: "uint8", deckCats: "uint8", last: "string", players: [Player],
});

const shuffle = (items) => items.map((item) => [Math.random(), item]).sort(([a], [b]) => a - b).map(([, item]) => item);

class CheeseRoom extends Room {
  onCreate() {
    this.patchRate = 0;
    this.state = new Table();
    this.state.version = 0;
    cheese.SEATS.forEach(() => this.state.players.push(new Player()));
    this.game = cheese.deal(shuffle);
    this.publish();
    this.onMessage("move", (client, move) => cheese.play(this.game, client.userData, move, shuffle) && this.publish());
    this.onMessage("rematch", () => {
      this.game = cheese.deal(shuffle);
      this.publish();
    });
  }

  onJoin(client, { seat }) {
    client.userData = seat;
    client.view = new StateView();
    if (seat !== null) client.view.add(this.state.players[seat]);
  }

  publish() {
    const { game, state } = this;
    const { phase, informer, tip, deck, last, players } = cheese.view(game, null);
    Object.assign(state, { phase, informer, tip: tip ?? "", deckCheese: deck.cheese, deckCats: deck.cat, last: JSON.stringify(last) });
    players.forEach(({ cheese, playing, decided }, seat) => {
      const { mouse, choice } = game.players[seat];
      Object.assign(state.players[seat], { cheese, playing, decided, mouse, choice: choice ?? "", card: seat === informer ? game.deck[0] ?? "" : "" });
    });
    state.version += 1;
    this.broadcastPatch();
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("cheese", CheeseRoom);
server.listen(Number(process.argv[2]), "127.0.0.1").then(() => console.log("ready"));
