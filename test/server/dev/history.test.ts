import { expect, test } from 'vitest';
import { z } from 'zod';
import { carryOver, fitOptions } from '../../../server/dev/carry-over.ts';
import { checkedStep, dueAt, onOwnClock } from '../../../server/dev/checked-step.ts';
import { History } from '../../../server/dev/history.ts';
import { SourceMaps } from '../../../server/dev/source-maps.ts';
import { watched } from '../../../server/dev/watched-rules.ts';
import { newMatch } from '../../../server/matches/state/step.ts';
import { DEV_LIMITS } from '../../../shared/dev-protocol.ts';
import { register } from '../../../shared/game.ts';
import { Refusal } from '../../../shared/refusal.ts';

/** It notes the tick on which each input came. */
const rules = {
  options: z.object({}),
  input: z.string(),
  setup: () => ({ ticks: 0, heard: [] }),
  act: (state, _seat, input) => ({ ...state, heard: [...state.heard, `${input}${state.ticks}`] }),
  tick: (state) => ({ ...state, ticks: state.ticks + 1 }),
  next: ({ ticks }) => ({ waitingFor: [], realTime: true, wakeAt: 10 * (ticks + 1) }),
  eyes: () => [],
  view: (state) => state,
  outcome: () => undefined,
  bots: {},
};

/** A number is so many ticks, and a string an input that comes just as the next is due. */
function played(...moves) {
  const setup = {
    options: {},
    seeds: { game: 1, bots: 1 },
    lineup: { roster: [], bots: {}, cast: [] },
    beat: 0,
    tick: 0,
  };
  const history = new History(setup, newMatch(setup, rules));
  const events = moves.flatMap((move) =>
    typeof move === 'number' ? Array(move).fill({ type: 'wake' }) : { type: 'input', seat: 'a', input: move },
  );
  for (const event of events) {
    const { match } = history.present;
    history.add(event, checkedStep(onOwnClock(match), event, rules, dueAt(match)).after, []);
  }
  return history;
}

test('the history is bounded, and its inputs outlast it', () => {
  const history = played('x', DEV_LIMITS.history + 5, 'y');
  expect(history.last - history.first + 1).toBe(DEV_LIMITS.history);
  expect(history.find(0)).toBeUndefined();
  expect(history.log.length).toBe(3);
  expect(history.list().map(({ kind }) => kind)).toEqual(['input']);
});

test('under rules that set up another state, each input is played on its own tick, unless it is now refused', () => {
  const history = played(2, 'x', 'no', 3, 'y', 1);
  const edited = {
    ...rules,
    setup: () => ({ ...rules.setup(), added: true }),
    act: (state, seat, input) => (input === 'no' ? new Refusal('no', {}, '') : rules.act(state, seat, input)),
  };
  const { match, how } = carryOver(history, history.present.match, edited);
  expect(match.state).toEqual({ ticks: 6, heard: ['x2', 'y5'], added: true });
  expect(how).toContain('1 was refused');
});

test('a search is noted as its one move, which is repeated and not searched for again', () => {
  const race = (fields) =>
    watched(
      register(
        'race',
        { en: 'Race' },
        {
          ...rules,
          seats: () => [{ id: 'a', required: true, bots: [] }],
          setup: () => ({ ticks: 0, heard: [], ...fields }),
          next: () => ({ waitingFor: ['a'], realTime: false }),
          outcome: ({ heard }) => (heard.length > 9 ? { standings: [{ seat: 'a', rank: 1, score: 0 }] } : undefined),
          hidesNothing: () => true,
          legalInputs: () => fields.legal,
        },
      ).rules,
    );
  const first = { ...race({ legal: ['x', 'y'] }), searchLimits: { steps: 200 } };
  const lineup = { roster: [{ seat: 'a', kind: 'bot', away: false }], bots: { a: 'search' }, cast: [] };
  const setup = { options: {}, seeds: { game: 1, bots: 1 }, lineup, beat: 0, tick: 0 };
  const history = new History(setup, newMatch(setup, first));
  for (const _ of [1, 2, 3]) {
    const { match } = history.present;
    const { after, acts } = checkedStep(onOwnClock(match), { type: 'wake' }, first, dueAt(match));
    expect(acts).toHaveLength(1);
    history.add({ type: 'wake' }, after, acts);
  }
  const { match } = history.present;
  expect(carryOver(history, match, race({ legal: ['z'] })).match.state).toEqual({ ...match.state, legal: ['z'] });
});

test('options that an edit has removed or forbidden give way to the defaults', () => {
  const options = z.strictObject({ kept: z.int().default(1), lowered: z.int().max(3).default(2) });
  expect(fitOptions({ kept: 5, lowered: 9, gone: true }, { options })).toEqual({ kept: 5, lowered: 2 });
});

test.each([
  '    at draw (http://localhost:1/clients/a/client.js?attempt=1:3:4)',
  'draw@http://localhost:1/clients/a/client.js:3:4',
])('the frame %j is read', (frame) => {
  const maps = new SourceMaps('/game');
  maps.addFile('/clients/a/client.js', '/game/screen/client.js');
  expect(maps.trace(`Error: no\n${frame}\n    at http://localhost:1/assets/page.js:1:1`).stack).toEqual([
    { name: 'draw', file: 'screen/client.js', line: 3, column: 4 },
  ]);
});
