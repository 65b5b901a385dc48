// Four-player Cheese Thief under the default rules, for the peers. It spares them the tie-break and the history.

const SEATS = [0, 1, 2, 3];

function deal(shuffle) {
  const informer = shuffle(SEATS)[0];
  return {
    deck: shuffle([...Array(7).fill("cheese"), ...Array(10).fill("cat")]),
    players: shuffle([1, 2, 3, 4]).map((mouse) => ({ mouse, cheese: 1, playing: true, choice: null })),
    phase: "tip", informer, tip: null, last: null,
  };
}

function awaited(game) {
  if (game.phase === "over") return [];
  if (game.phase === "tip") return [game.informer];
  return SEATS.filter((seat) => game.players[seat].playing && !game.players[seat].choice);
}

// False if the move is not legal.
function play(game, seat, move, shuffle) {
  const legal = game.phase === "tip" ? ["tip cheese", "tip cat"] : ["steal", "stay"];
  if (!awaited(game).includes(seat) || !legal.includes(move)) return false;
  if (game.phase === "tip") Object.assign(game, { tip: move.slice(4), phase: "choose" });
  else game.players[seat].choice = move;
  if (!awaited(game).length) showCard(game, shuffle);
  return true;
}

function showCard(game, shuffle) {
  const card = game.deck.shift();
  const thieves = SEATS.filter((seat) => game.players[seat].choice === "steal");
  for (const thief of thieves.map((seat) => game.players[seat])) {
    if (card === "cheese") thief.cheese += 1;
    else if (thief.cheese === 0) thief.playing = false;
    else [thief.cheese, game.deck] = [thief.cheese - 1, [...game.deck, "cheese"]];
  }
  if (card === "cat" && thieves.length) game.deck = shuffle(game.deck);
  game.last = { informer: game.informer, card, tip: game.tip, thieves };
  game.tip = null;
  for (const player of game.players) player.choice = null;
  const stillIn = SEATS.filter((seat) => game.players[seat].playing);
  game.phase = stillIn.length < 2 || new Set(game.deck).size < 2 ? "over" : "tip";
  game.informer = stillIn.find((seat) => seat > game.informer) ?? stillIn[0] ?? 0;
}

function view(game, viewer) {
  const cheese = game.deck.filter((card) => card === "cheese").length;
  return {
    phase: game.phase, informer: game.informer, tip: game.tip, last: game.last,
    deck: { cheese, cat: game.deck.length - cheese },
    card: viewer === game.informer ? game.deck[0] : null,
    choice: game.players[viewer]?.choice ?? null,
    players: game.players.map((player, seat) => ({
      cheese: player.cheese, playing: player.playing, decided: Boolean(player.choice), mouse: seat === viewer ? player.mouse : null,
    })),
  };
}

module.exports = { SEATS, deal, play, view };
