// Loads servers on loopback as it is told: one JSON request a line on standard input, one answer a line on standard output.
const readline = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const KINDS = require("./tables");

const groups = {};

function nextMove({ phase, informer, players }) {
  if (phase === "tip") return [informer, Math.random() < 0.5 ? "tip cheese" : "tip cat"];
  const seat = [...players].findIndex(({ playing, decided }) => playing && !decided);
  return [seat, Math.random() < (players[seat].cheese ? 0.5 : 0.1) ? "steal" : "stay"];
}

// A move is done when every socket of its table has it. A new match is part of the work, but is not timed as a move.
async function move(table, latencies) {
  if (table.view().phase === "over") await table.rematch();
  const began = performance.now();
  await table.send(...nextMove(table.view()));
  latencies.push(performance.now() - began);
}

async function inParallel(count, width, task) {
  let next = 0;
  await Promise.all(Array.from({ length: width }, async () => {
    while (next < count) await task(next++);
  }));
}

const requests = {
  async open({ name, kind, urls, tables: count, ...options }) {
    const tally = { bytes: 0, pageFrames: {} };
    const tables = Array.from({ length: count }, (_, index) => new KINDS[kind](urls[index % urls.length], options, tally));
    groups[name] = { tables, tally };
    await inParallel(count, 8, (index) => tables[index].open());
    return { codes: tables.map(({ code }) => code) };
  },

  async spectators({ name, count, onPage }) {
    const { tables } = groups[name];
    await inParallel(count, 8, (index) => tables[index % tables.length].addSpectator(onPage));
    return {};
  },

  // With no rate, each table moves again as soon as it can. With one, moves arrive at random.
  async run({ name, moves, rate }) {
    const { tables, tally } = groups[name];
    const latencies = [];
    Object.assign(tally, { bytes: 0, pageFrames: {} });
    const began = performance.now();
    if (rate) {
      const lines = tables.map(() => Promise.resolve());
      for (let sent = 0, due = began; sent < moves; sent++) {
        due -= (1000 * Math.log(1 - Math.random())) / rate;
        if (due > performance.now()) await sleep(due - performance.now());
        const index = Math.floor(Math.random() * tables.length);
        lines[index] = lines[index].then(() => move(tables[index], latencies));
      }
      await Promise.all(lines);
    } else {
      let left = moves;
      await Promise.all(tables.map(async (table) => {
        while (left-- > 0) await move(table, latencies);
      }));
    }
    return { latencies, seconds: (performance.now() - began) / 1000, ...tally };
  },

  async close({ name }) {
    groups[name].tables.forEach((table) => table.close());
    delete groups[name];
    return {};
  },
};

(async () => {
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const { request, ...fields } = JSON.parse(line);
    const stuck = setTimeout(() => { throw new Error(`${request} did not end`); }, 300_000);
    console.log(JSON.stringify(await requests[request](fields)));
    clearTimeout(stuck);
  }
  process.exit();
})();
