// How much the caves of one round differ in difficulty, against unrelated caves: by how many rounds the hunts of two teams of
// three bots differ. All of it is seeded.
import { wumpus } from '../dist/shared/games/wumpus/game.js';

const ROUNDS = 60;
const TABLES = 5;
const roster = [1, 2, 3].map((number) => ({ seat: `player${number}`, kind: 'bot', away: false }));

function play(options, seed, roundSeed) {
  let match = wumpus.setup(options, roster, seed, undefined, roundSeed);
  while (!wumpus.outcome(match)) {
    for (const seat of wumpus.next(match).waitingFor) {
      match = wumpus.act(match, seat, wumpus.bots.tracker(wumpus.view(match, []), seat).input, 0);
    }
    match = wumpus.tick(match, 0);
  }
  return match.hunt;
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function measure(options, isRelated) {
  const rounds = Array.from({ length: ROUNDS }, (_, round) =>
    Array.from({ length: TABLES }, (_, table) =>
      play(options, round * TABLES + table, isRelated ? -round - 1 : undefined),
    ),
  );
  const gaps = rounds.flatMap((hunts) =>
    hunts.flatMap((one, index) => hunts.slice(0, index).map((other) => Math.abs(one.round - other.round))),
  );
  return {
    variant: options.variant,
    rooms: options.rooms,
    caves: isRelated ? 'of one round' : 'unrelated',
    'won %': Math.round(100 * mean(rounds.flat().map(({ result }) => Number(result === 'won')))),
    rounds: Number(mean(rounds.flat().map(({ round }) => round)).toFixed(1)),
    'gap between two tables': Number(mean(gaps).toFixed(2)),
  };
}

const caves = [{}, { variant: 'castle' }, { variant: 'superhack' }, { rooms: 40 }];
console.table(
  caves.flatMap((cave) =>
    [false, true].map((isRelated) => measure(wumpus.options.parse({ ...cave, hints: false }), isRelated)),
  ),
);
