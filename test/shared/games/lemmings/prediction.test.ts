import { expect, test } from 'vitest';
import { ARENAS } from '../../../../shared/games/lemmings/battle/choose.ts';
import { lemmings } from '../../../../shared/games/lemmings/game.ts';
import { LEVELS } from '../../../../shared/games/lemmings/levels/built-in.ts';
import { forecastSkill } from '../../../../shared/games/lemmings/prediction.ts';
import { hasWork, newLemming } from '../../../../shared/games/lemmings/rescue/lemming.ts';
import { SKILLS } from '../../../../shared/games/lemmings/view.ts';
import { Random } from '../../../../shared/random.ts';
import { Refusal } from '../../../../shared/refusal.ts';

/** Boards are rows joined by `|`, and `>` is the lemming. Returns the board with `*` for each cell that would be dug. */
function foreseen(board, skill) {
  const cells = board.split('|').map((row) => [...row]);
  const row = cells.findIndex((one) => one.includes('>'));
  const rows = board.replace('>', ' ').split('|');
  const walker = newLemming(rows, { row, col: cells[row].indexOf('>') }, 1);
  const forecast = forecastSkill({ rules: 'rescue', rows, lemmings: [walker] }, 0, skill);
  for (const { row, col, tile } of forecast?.edits ?? []) cells[row][col] = tile === ' ' ? '*' : tile;
  return forecast && [cells.map((one) => one.join('')).join('|'), forecast.path.at(-1).job];
}

test.each([
  ['builder', '   X|   X|>  X|####', ['   X|  /X|>/ X|####', 'walking']],
  ['basher', '>  ##X|######', ['>  **X|######', 'walking']],
  ['miner', '>   |####|####|XXXX', ['>   |#**#|##*#|XXXX', 'walking']],
  ['digger', '>|#|#| |~', ['>|*|*| |~', 'drowned']],
  ['digger', '>|X', undefined],
])('a %s on %j', (skill, board, expected) => {
  expect(foreseen(board, skill)).toEqual(expected);
});

const ROSTER = [1, 2, 3, 4].map((number) => ({ seat: `player${number}`, kind: 'person', away: false }));
const tick = (state) => lemmings.tick(state, state.play.pace.due);
const changes = (before, after) =>
  after.flatMap((text, row) =>
    text === before[row]
      ? []
      : [...text].flatMap((tile, col) => (tile === before[row][col] ? [] : `${row} ${col} ${tile}`)),
  );

test.each([
  ['rescue', LEVELS.slice(0, 20)],
  ['battle', ARENAS],
])('in a %s, every forecast is what the rules then do, among other workers and blockers', (rules, maps) => {
  const random = Random.fromSeed(1);
  const checked = { alone: new Set(), amongWorkers: new Set() };
  for (const { id } of maps) {
    let state = lemmings.setup(lemmings.options.parse({ rules, map: id }), ROSTER, 1);
    for (let turn = 0; turn < 150 && state.play.pace.due !== null; turn++, state = tick(state)) {
      const view = lemmings.view(state, []);
      const [lemming, skill] = [random.below(view.lemmings.length), random.pick(SKILLS)];
      const seat = view.crews?.[view.lemmings[lemming]?.colony]?.[0] ?? 'player1';
      const given = lemmings.act(state, seat, { type: 'assign', lemming, skill }, 0);
      if (given instanceof Refusal) continue;
      const { path, edits } = forecastSkill(view, lemming, skill);
      const real = [given];
      while (real.length < path.length && real.at(-1).play.pace.due !== null) real.push(tick(real.at(-1)));
      const unsigned = (one) => ({ ...one, by: null });
      expect(real.map(({ play }) => unsigned(play.world.lemmings[lemming]))).toEqual(
        path.slice(0, real.length).map(unsigned),
      );

      const isAlone = !view.lemmings.some((one, index) => index !== lemming && hasWork(one));
      if (isAlone && real.length === path.length) {
        const rows = view.rows.map((row) => [...row]);
        for (const { row, col, tile } of edits) rows[row][col] = tile;
        expect(changes(view.rows, real.at(-1).play.world.rows)).toEqual(
          changes(
            view.rows,
            rows.map((row) => row.join('')),
          ),
        );
      }
      if (edits.length > 0) checked[isAlone ? 'alone' : 'amongWorkers'].add(skill);
      if (random.below(6) === 0) state = given;
    }
  }
  for (const skills of Object.values(checked))
    expect([...skills]).toEqual(expect.arrayContaining(['builder', 'basher', 'miner', 'digger', 'bomber']));
});
