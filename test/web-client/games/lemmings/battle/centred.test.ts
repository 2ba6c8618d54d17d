import { expect, test } from 'vitest';
import { ARENAS } from '../../../../../shared/games/lemmings/battle/choose.ts';
import { battleView, startBattle, tickBattle } from '../../../../../shared/games/lemmings/battle/match.ts';
import { Random } from '../../../../../shared/random.ts';
import { advanceMotion, figuresAt, initialMotion } from '../../../../../web-client/games/lemmings/animation/motion.ts';
import { shiftedTable, shifter, shiftFor } from '../../../../../web-client/games/lemmings/battle/centred.ts';

const firstTurnOf = (arena) => battleView(tickBattle(startBattle(arena, [], Random.fromSeed(1)), 300));

test.each(ARENAS.filter(({ wraps }) => wraps).map((arena) => [arena.id, arena]))(
  'on %s every colony is shown its entrance and its exit about the middle',
  (_id, arena) => {
    const view = firstTurnOf(arena);
    for (const colony of arena.bases.keys()) {
      const { rows, bases, lemmings } = shifter(view, shiftFor(view, colony))(view);
      const { entrance, exits } = bases[colony];
      expect(Math.abs((entrance.col + exits[0].col - rows[0].length) / 2)).toBeLessThanOrEqual(
        rows[0].length / bases.length / 2,
      );
      expect(rows[exits[0].row][exits[0].col]).toBe('O');
      expect(lemmings[colony]).toMatchObject(entrance);
    }
  },
);

test('a ping means the same cell to everyone', () => {
  const view = firstTurnOf(ARENAS.find(({ id }) => id === 'commons'));
  const [sent, heard] = [[], []];
  const table = {
    signal: (signal) => sent.push(signal),
    onSignal: (listener) => sent.map((signal) => listener(signal)),
  };
  shiftedTable(table, view, 10).signal({ type: 'ping', x: 4, y: 2 });
  shiftedTable(table, view, 30).onSignal((signal) => heard.push(signal));
  expect([sent[0].x, heard[0].x]).toEqual([view.rows[0].length - 6, 24]);
});

test('a lemming that crosses the joined sides walks in from the edge, and not across the map', () => {
  const view = firstTurnOf(ARENAS.find(({ id }) => id === 'commons'));
  const at = (turn, col) => ({ ...view, turn, lemmings: [{ ...view.lemmings[0], col }] });
  const motion = advanceMotion(initialMotion(at(1, view.rows[0].length - 1)), at(2, 0), 0);
  expect([0, 150, 300].map((now) => figuresAt(motion, now)[0].x)).toEqual([-0.5, 0, 0.5]);
});
