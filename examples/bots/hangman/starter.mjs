// A Hangman player that tries common letters first, and then the rest of the alphabet.
import { createInterface } from 'node:readline';

const COMMON = 'EAIONRTSLU';

function choose({ stage, alphabet, hits, misses }) {
  if (stage === 'setting') return { type: 'set', word: null };
  const untried = alphabet.filter((letter) => !hits.includes(letter) && !misses.includes(letter));
  return { type: 'guess', letter: [...COMMON].find((letter) => untried.includes(letter)) ?? untried[0] };
}

// The loop ends after one turn, unless the bot is run with --persistent.
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(choose(JSON.parse(line))));
}
