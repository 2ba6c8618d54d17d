// The search bot against other bots, each going first in half the matches, and its time for a move.
// Run `npm run build`, and then `node bench/free-bots.js [MATCHES]`.
import { loadGames } from '../dist/server/games/load-games.js';
import { simulate } from '../dist/server/matches/simulation.js';

const matches = Number(process.argv[2] ?? 200);
const [lastLight, connectFour] = await loadGames(['../examples/last-light', 'support/connect-four.js'], {
  from: import.meta.dirname,
  needsScreen: false,
});

async function measure({ id, rules }, rival) {
  const times = [];
  const search = (...given) => {
    const start = performance.now();
    const decision = rules.bots.search(...given);
    times.push(performance.now() - start);
    return decision;
  };
  const timed = { ...rules, bots: { ...rules.bots, search } };
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let seed = 1; seed <= matches; seed++) {
    const bots = seed % 2 ? ['search', rival] : [rival, 'search'];
    const holders = new Map(bots.map((bot, index) => [`player${index + 1}`, { bot, name: null }]));
    const options = rules.options.parse({});
    const { result } = await simulate(timed, { options, players: 2, holders, seed, until: Infinity });
    const rankOf = (name) => result.standings.find(({ bot }) => bot === name).rank;
    tally[['won', 'drawn', 'lost'][Math.sign(rankOf('search') - rankOf(rival)) + 1]]++;
  }
  times.sort((one, other) => one - other);
  const at = (share) => Number(times[Math.floor(share * (times.length - 1))].toFixed(1));
  return { game: id, rival, ...tally, 'median ms': at(0.5), 'p99 ms': at(0.99) };
}

console.table([
  await measure(lastLight, 'random'),
  await measure(lastLight, 'owl'),
  await measure(connectFour, 'random'),
]);
