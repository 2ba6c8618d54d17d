import { expect, test } from 'vitest';
import { Refusal } from '../../shared/refusal.ts';
import { Party } from '../support/party.ts';
import { riddle } from '../support/riddle.ts';

const { Refusal: Built } = await import('../../dist/shared/refusal.js');
/** As a bundler leaves it, with the brand and another name. */
const Minified = class extends Built {};
/** As release bab0eb2 has it, with no brand. */
const Released = class Refusal {
  constructor(code, details, message) {
    Object.assign(this, { code, details, message });
  }
};

test.each([
  ['this version', Minified],
  ['the first release', Released],
])('a game with its own copy of %s can refuse an input', async (_name, Own) => {
  const rules = { ...riddle.rules, act: () => new Own('not-now', {}, 'Not now.') };
  const party = await Party.open({ games: [{ ...riddle, rules }] });
  const ann = await party.join('Ann', { token: party.hostToken });
  await party.start(ann);
  expect([await ann.play({ say: 1 }), ann.view.round]).toEqual(['not-now', 1]);
});

test('a state with the same fields is no refusal, and a subclass matches only its own', () => {
  class Foul extends Refusal {}
  const values = [
    { code: 'a', details: {}, message: '' },
    null,
    'text',
    new Refusal('a', {}, ''),
    new Foul('a', {}, ''),
  ];
  expect(values.map((value) => value instanceof Refusal)).toEqual([false, false, false, true, true]);
  expect(values.map((value) => value instanceof Foul)).toEqual([false, false, false, false, true]);
});
