import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { schemasOfTypes } from '../../scripts/type-schemas.js';
import { GAMES } from '../../server/games/built-in.ts';
import { simulate } from '../../server/matches/simulation.ts';
import { packageFile } from '../../server/package-files.ts';
import { folderWith } from '../support/folder.ts';

const textOf = (id) => readFileSync(packageFile('dist', 'schemas', `${id}-view.json`), 'utf8');
const shipped = (id) => z.fromJSONSchema(JSON.parse(textOf(id)));
/** The same schema, but refusing a field that it does not list. */
const closed = (id) =>
  z.fromJSONSchema(
    JSON.parse(textOf(id), (_key, value) => (value?.properties ? { additionalProperties: false, ...value } : value)),
  );

const MODE_OPTION = { pacman: 'rules', wumpus: 'variant', lemmings: 'rules', hangman: 'mode' };
const MODES = GAMES.flatMap(({ id, rules }) => {
  const option = MODE_OPTION[id];
  return z.toJSONSchema(rules.options, { io: 'input' }).properties[option].enum.map((mode) => [id, mode]);
});
const SAMPLES = 20;

/** Views from the start to the end of a match of bots, as they are sent: a seat's, a spectator's, with every secret, and covered. */
async function viewsOf(id, mode, until = 120_000) {
  const { rules } = GAMES.find((game) => game.id === id);
  const options = rules.options.parse({ [MODE_OPTION[id]]: mode });
  const states = [];
  const recorder = { add: ({ state }) => states.push(state) };
  await simulate(rules, { options, players: 3, seed: 1, until, recorder, shouldStop: () => states.length > 300 });
  const stride = Math.ceil(states.length / SAMPLES);
  const sampled = [...states.filter((_, index) => index % stride === 0), states.at(-1)];
  const seats = rules.seats(options).slice(0, 2);
  const views = sampled.flatMap((state) => {
    const seen = [...seats.map((seat) => [seat.id]), [], 'all'].map((eyes) => rules.view(state, eyes));
    return [...seen, rules.tables?.cover?.(state) ?? []].flat();
  });
  return JSON.parse(JSON.stringify(views));
}

test.each(MODES)('the views of %s in %s fit its schema, which lists every field', async (id, mode) => {
  const views = await viewsOf(id, mode);
  for (const schema of [shipped(id), closed(id)]) {
    expect(views.flatMap((view) => schema.safeParse(view).error?.issues ?? []).slice(0, 1)).toEqual([]);
  }
});

test.each([
  ['pacman', 'lab', { maze: undefined }],
  ['pacman', 'arcade', { rules: 'versus' }],
  ['pacman', 'versus', { actors: [{ seat: 'pacman' }] }],
  ['wumpus', 'classic', { log: [{ type: 'moved', round: 1 }] }],
  ['lemmings', 'rescue', { stock: { climber: 1 } }],
  ['lemmings', 'colony', { speed: 3 }],
  ['hangman', 'together', { deadline: 'soon' }],
  ['hangman', 'race', { figures: { player1: {} } }],
])('a view of %s in %s does not fit with %j', async (id, mode, fault) => {
  const [view] = await viewsOf(id, mode, 0);
  const fits = (value) => shipped(id).safeParse(value).success;
  expect([fits({ ...view, later: 1 }), fits({ ...view, ...fault })]).toEqual([true, false]);
});

test('comments become descriptions, and a type that is not JSON stops the build', () => {
  const source = `
    /** A place. */
    type Cell = { row: number };
    export type View = {
      /** Where it is. */
      at?: Cell;
      last:
        /**
         * It went
         * off.
         */
        | { lit: boolean }
        | null;
    };
    export type Bad = { at: unknown };`;
  const file = folderWith({ 'view.ts': source })('view.ts');
  const [{ properties, required, $defs }] = schemasOfTypes([{ file, name: 'View' }]);
  expect([required, $defs.Cell.description]).toEqual([['last'], 'A place.']);
  expect(properties.at).toEqual({ $ref: '#/$defs/Cell', description: 'Where it is.' });
  expect(properties.last.anyOf).toContainEqual({
    type: 'object',
    properties: { lit: { type: 'boolean' } },
    required: ['lit'],
    description: 'It went off.',
  });
  expect(() => schemasOfTypes([{ file, name: 'Bad' }])).toThrow('The type unknown has no JSON Schema.');
});
