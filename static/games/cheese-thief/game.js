import { registerGame } from "../../js/table/games.js";

registerGame({
  tunes: {
    cheese: [587, 640, 784, 880],
    cat: [392, 349, 320, 294],
    lie: [880, 640, 880, 640],
    pay: [1175],
    out: [392, 349, 294, 220, 147],
  },
});
