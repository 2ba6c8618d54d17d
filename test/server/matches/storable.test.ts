import fc from 'fast-check';
import { expect, test } from 'vitest';
import { storageProblem } from '../../../server/matches/state/storable.ts';
import { Random } from '../../../shared/random.ts';
import { Party } from '../../support/party.ts';
import { riddle } from '../../support/riddle.ts';

class Deck {}
class Row extends Array {}
const loop = { players: [{}] };
loop.players[0].game = loop;
const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], 0);

test.each([
  [{ seen: new Set() }, 'state.seen is a Set, which is stored as {}. Use an array.'],
  [{ hands: { 'player 1': [0, new Map()] } }, 'state.hands["player 1"][1] is a Map'],
  [{ deck: new Deck() }, 'state.deck is an instance of Deck'],
  [{ row: new Row() }, 'state.row is an instance of Row'],
  [{ cells: new Uint8Array(2) }, 'state.cells is an instance of Uint8Array'],
  [{ random: Random.fromSeed(1) }, 'state.random is a Random'],
  [{ at: new Date(0) }, 'state.at is a Date'],
  [{ winner: undefined }, 'state.winner is undefined, which is not stored.'],
  [{ cells: new Array(3) }, 'state.cells[0] is undefined, which is stored as null.'],
  [{ mean: Number.NaN }, 'state.mean is NaN'],
  [{ best: -Infinity }, 'state.best is -Infinity'],
  [{ big: 1n }, 'state.big is a BigInt'],
  [{ toJSON: () => 1 }, 'state.toJSON is a function'],
  [{ kind: Symbol('a') }, 'state.kind is a symbol'],
  [{ [Symbol('a')]: 1 }, 'state has a symbol for a key'],
  [{ found: /a/.exec('a') }, 'state.found has a named member, "index"'],
  [Object.defineProperty({}, 'quiet', { value: 1 }), 'state has a hidden member, "quiet"'],
  [loop, 'state.players[0].game refers back'],
  [nested(100_000), '… is nested over 500 deep'],
  [{ '\u001b[2J\u009b': undefined }, 'state["\\u001b[2J?"] is undefined'],
  [undefined, 'state is undefined'],
  [Promise.resolve(), 'state is a Promise'],
])('case %# would not survive storage', (state, problem) => {
  expect(storageProblem(state)).toContain(problem);
});

test('any JSON survives, as do a shared part, -0 and an object with no prototype', () => {
  fc.assert(
    fc.property(fc.json(), (text) => storageProblem(JSON.parse(text)) === undefined),
    { seed: 1 },
  );
  const part = [1];
  expect(storageProblem({ part, again: part, zero: -0, bare: Object.create(null) })).toBeUndefined();
});

test('a server warns once of a state that would not survive, and plays on', async () => {
  const setup = (...given) => ({ ...riddle.rules.setup(...given), seen: new Set() });
  const party = await Party.open({ games: [{ ...riddle, rules: { ...riddle.rules, setup } }] });
  const ann = await party.join('Ann', { token: party.hostToken });
  for (const _match of [1, 2]) {
    await party.start(ann);
    expect(await ann.play({ say: 1 })).toBeUndefined();
    await ann.send({ type: 'stop' });
  }
  expect(party.logged.flat().filter((line) => /survive/.test(line))).toEqual([
    'A match of "riddle" would not survive a restart: state.seen is a Set, which is stored as {}. Use an array.',
  ]);
});
