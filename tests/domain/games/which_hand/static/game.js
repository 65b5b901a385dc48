import { registerGame } from "../../js/table/games.js";

registerGame({ tunes: { pebble: [659, 523] } });
