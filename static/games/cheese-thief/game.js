import { registerGame } from "../../js/table/games.js";

registerGame({ tunes: { out: [392, 349, 294, 220, 147] } });
