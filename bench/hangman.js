// How a sprint gets harder from word to word, for a bot that knows the built-in words and for one that does not.
// Usage: node bench/hangman.js [--games N]
import { parseArgs } from 'node:util';
import { GAMES } from '../dist/server/games/built-in.js';
import { simulate } from '../dist/server/matches/simulation.js';
import { LANGUAGES } from '../dist/shared/games/hangman/view.js';
import { number } from './support/figures.js';

const { values } = parseArgs({ options: { games: number(100) } });
const { rules } = GAMES.find(({ id }) => id === 'hangman');

/** For each word of a lone bot's match: its difficulty and the bot's misses. */
async function play(language, bot, seed) {
  const words = [];
  const add = ({ state }) => {
    const { round, difficulty, parts } = rules.view(state, ['player1']);
    words[round - 1] = { difficulty, misses: parts };
  };
  // The bots guess slowly, and would otherwise run out of time before they ran out of misses.
  const options = rules.options.parse({ mode: 'sprint', language, seconds: 60 });
  await simulate(rules, { options, players: 1, bot, seed, until: Infinity, recorder: { add } });
  return words;
}

const rows = {};
for (const bot of ['easy', 'normal']) {
  const matches = [];
  for (const language of LANGUAGES)
    for (let seed = 1; seed <= Number(values.games); seed++) matches.push(await play(language, bot, seed));
  const mean = (read) =>
    matches[0].map((_, at) => (matches.reduce((sum, words) => sum + read(words[at]), 0) / matches.length).toFixed(2));
  rows.difficulty = mean(({ difficulty }) => difficulty);
  rows[`misses of ${bot}`] = mean(({ misses }) => misses);
}
console.table(rows);
