import { expect, test } from 'vitest';
import { caveOf, tunnelsOf } from '../../../shared/games/wumpus/cave.ts';
import { wumpus } from '../../../shared/games/wumpus/game.ts';
import { drawSetUp } from '../../../shared/games/wumpus/hunt.ts';
import { Random } from '../../../shared/random.ts';
import { playOut, rosterOf } from '../../shared/games/wumpus/descents.ts';
import { lantern } from '../../support/cli.ts';

/** The first seed whose hunter starts next to a danger of that kind, and nothing else in its room. */
function besides(variant, kind) {
  for (let seed = 0; ; seed++) {
    const { start, placement } = drawSetUp(variant, 20, Random.fromSeed(seed));
    const tunnels = tunnelsOf(caveOf(variant, 20), start);
    const dangers = Object.values(placement).flat();
    const room = tunnels.find(
      (next) => placement[kind].includes(next) && dangers.indexOf(next) === dangers.lastIndexOf(next),
    );
    const play = (input) => lantern(['wumpus', '--variant', variant, '--seed', String(seed)], input);
    if (room !== undefined) return { start, tunnels, room, play };
  }
}

test.each([
  ['classic', /smell a wumpus/, 'Arrows', (room) => `s ${room}\n`],
  ['classic', /smell a wumpus/, 'Arrows', (room) => `S\r\n1\r\n${room}`],
  ['castle', /stench/, 'Arrows', (room) => `s\n${room}\n`],
  ['superhack', /smell a superhack/, 'Pies', (room) => ` T ${room}, \n`],
])('%s is won from a pipe', async (variant, warning, ammunition, typed) => {
  const { start, tunnels, room, play } = besides(variant, 'quarry');
  const { code, stdout } = await play(typed(room));
  expect(stdout).toMatch(warning);
  expect(stdout).toContain(`You are in room ${start}. Tunnels lead to ${tunnels.join(', ')}. ${ammunition} left: 5.`);
  expect([code, stdout.includes('You win!')]).toEqual([0, true]);
});

test('`m` alone asks where to, and the same cave can be played again', async () => {
  const { room, play } = besides('classic', 'pit');
  const { stdout } = await play(`M\n${room}\nsame\nm${room}\n`);
  expect(stdout).toContain('Where to?');
  expect(stdout.match(/The floor is not there.*\nYou lose\./g)).toHaveLength(2);
});

test('what cannot be done says why, costs nothing, and the end of input ends it cleanly', async () => {
  const { start, play } = besides('classic', 'pit');
  const { code, stdout, stderr } = await play(`m 99\nm ${start}\ns 1 2 1\ns\n6\nxyzzy\n\nm two\n?\ns\n2\n`);
  for (const why of ['no room 99', 'No tunnel', 'straight back', '5 rooms at most']) expect(stdout).toContain(why);
  expect(stdout.match(/HUNT THE WUMPUS/g)).toHaveLength(2);
  expect(stdout.match(/"m 7" moves/g)).toHaveLength(5);
  expect(stdout.match(new RegExp(`room ${start}\\. .*left: 5`, 'g'))).toHaveLength(9);
  expect([code, stderr]).toEqual([0, '']);
});

test('an unknown variant is a usage error that lists the real ones', async () => {
  const { code, stderr } = await lantern(['wumpus', '--variant', 'dragon']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('classic, castle, superhack')]);
});

test('a descent is played to its end with the planner’s choices, and waiting burns oil', async () => {
  const options = wumpus.options.parse({ variant: 'descent' });
  const typed = [];
  const last = playOut(wumpus.setup(options, rosterOf('b'), 2), (view, seat) => {
    const { input } = wumpus.bots.planner(view, seat);
    typed.push(`${input.type} ${input.room ?? input.path ?? ''}\n`);
    return input;
  }).at(-1);
  const play = (input) => lantern(['wumpus', '--variant', 'descent', '--seed', '2'], input);
  const { stdout } = await play(typed.join(''));
  expect(last.hunt.result).toBe('won');
  expect(stdout).toMatch(/Cave 1 of 3.*You can see oil in room.*Frozen Lake.*Furnace.*stamps out of room.*You win!/s);
  expect((await play('w\n'.repeat(23))).stdout).toMatch(/Oil left: 1\..*burnt out\.\nYou lose\./s);
});
