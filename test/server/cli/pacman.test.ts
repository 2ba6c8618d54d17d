import { describe, expect, test, vi } from 'vitest';
import { lantern, startLantern } from '../../support/cli.ts';
import { labWith } from '../../support/lab.ts';
import { SocketClient } from '../../support/socket-client.ts';

describe('headless', () => {
  const bots = ['pacman', '--headless', '-p', 'random', '-nf', '2', '-f', '2', 'Chaser'];
  const games = async (...flags) =>
    (await lantern([...bots, '--json', ...flags])).stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  test('the same seed gives the same match, and games go on successive seeds', async () => {
    const [three, one] = await Promise.all([games('--seed', '10', '--games', '3'), games('--seed', '11')]);
    expect(three.map(({ seed }) => seed)).toEqual([10, 11, 12]);
    expect(one).toEqual([three[1]]);
    expect(one[0]).toEqual({
      seed: 11,
      result: 'ghosts',
      score: expect.any(Number),
      turns: expect.any(Number),
      lives: 0,
      deaths: Array(3).fill(expect.objectContaining({ ghost: expect.stringMatching(/^ghost[12]$/) })),
      programs: [],
      repeat: 'lantern pacman --headless -l classic -p random -nf 2 -f 2 chaser --seed 11',
    });
    expect(new Set(three.map(({ turns }) => turns)).size).toBeGreaterThan(1);
  });

  test('several games are summed up', async () => {
    const { stdout } = await labWith().pacman('--games', '2', '-p', 'echo R', '--seed', '1');
    expect(stdout.split('\n')).toEqual([
      'Seed 1: Pacman wins. Score 50, turns 5, lives 3.',
      "  Play it again: lantern pacman --headless -l maze.txt -p 'echo R' -nf 0 --seed 1",
      'Seed 2: Pacman wins. Score 50, turns 5, lives 3.',
      "  Play it again: lantern pacman --headless -l maze.txt -p 'echo R' -nf 0 --seed 2",
      '',
      '2 games: Pacman won 2, the ghosts won 0, unfinished 0.',
      'Score: mean 50.0, least 50, most 50.',
      'Turns: mean 5.0, least 5, most 5.',
      '',
    ]);
  });

  test('each lost life has its turn, its cell and its ghost', async () => {
    const lab = labWith({ 'maze.txt': '#######\n#oP..H#\n#######\n' });
    const flags = ['--headless', '-p', 'echo R', '-nf', '1', '-f', '1', 'echo L', '--timeout', '10000'];
    const [{ deaths }, { stdout }] = await Promise.all([lab.game(...flags), lab.pacman(...flags)]);
    expect(deaths).toEqual([2, 4, 6].map((turn) => ({ turn, row: 1, col: 4, ghost: 'ghost1' })));
    expect(stdout).toContain('\n  In turn 6, ghost1 caught Pacman at row 1, column 4.\n');
  });

  test('flags come in any order', async () => {
    const game = await labWith().game('-f', '2', 'echo L', '-nf', '2', '-p', 'echo R');
    expect(game.programs.map(({ seat, command }) => [seat, command])).toEqual([
      ['pacman', 'echo R'],
      ['ghost2', 'echo L'],
    ]);
  });

  test.each([
    [[], 2, /pacman is on the keyboard/],
    [['-p', 'python3', 'bot.py'], 2, /in quotes/],
    [['-p', 'blinky'], 2, /blinky cannot play pacman.*expert/],
    [['-p', 'expert', '-f', '1', 'chaser'], 2, /Add -nf 1/],
    [['-p', 'expert', '-nf', '1', '-f', '1'], 2, /as in -f 1 KEYSWASD/],
    [['-nf', '1', '-f', '1', 'chaser', '-f', '1', 'random'], 2, /named twice/],
    [['-p', 'expert', '--letters', 'LLUDN'], 2, /five different/],
    [['-p', 'echo R', '--persistent-seat', 'ghost1'], 2, /no seat "ghost1"/],
    [['-p', 'expert', '-nf', '3'], 1, /3.*2|2.*3/],
    [['-p', 'expert', '-l', 'bad.txt'], 1, /bad\.txt: .*line 2, column 3/i],
    [['-p', 'expert', '-l', 'absent.txt'], 1, /no such file/],
    [['-p', 'echo R', '--trace', 'maze.txt'], 1, /trace cannot be saved/],
  ])('%j exits %i with one line', async (flags, exit, cause) => {
    const { code, stderr } = await labWith({ 'bad.txt': '####\n#PKo\n####' }).pacman('--headless', ...flags);
    expect([code, stderr.split('\n').length]).toEqual([exit, 2]);
    expect(stderr).toMatch(cause);
  });
});

describe('live', () => {
  /** Starts it, and opens its link as a person. */
  async function live(...flags) {
    const run = startLantern(
      ['pacman', '-l', 'maze.txt', ...flags, '--port', '0', '--host', '127.0.0.1'],
      {},
      labWith().path(),
    );
    const [, localLink, code] = await vi.waitUntil(() => /(http:\S+\/)r\/([A-Z]{4})/.exec(run.stderr), {
      timeout: 20_000,
    });
    const join = (name) => SocketClient.join({ localLink }, code, { name });
    const ann = await join('Ann');
    await ann.until(() => ann.room.host === ann.id);
    const seating = () =>
      ann.room.seats.map(({ member, bot, keys }) => (member === ann.id ? keys : (ann.member(member)?.name ?? bot)));
    return { ann, join, seating };
  }

  async function playOut(ann, ...steers) {
    if (steers.length > 0) ann.send({ type: 'start' });
    for (const [seat, direction] of steers) ann.send({ type: 'input', seat, input: { type: 'steer', direction } });
    await ann.until(() => ann.view?.result);
    return { result: ann.view.result, cols: ann.view.actors.map(({ col }) => col) };
  }

  test('two seats cannot have the same keys', async () => {
    expect(await labWith().pacman('-nf', '1', '-f', '1', 'KEYSARROWS')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/same keys/),
    });
  });

  test('-l M', async () => {
    const { ann, seating } = await live();
    expect(seating()).toEqual(['arrows']);
    expect(await playOut(ann, ['pacman', 'right'])).toEqual({ result: 'pacman', cols: [6] });
  });

  test('-l M -p PROGRAM starts when someone comes to watch', async () => {
    const { ann, seating } = await live('-p', 'echo R');
    expect(seating()).toEqual(['echo R']);
    expect(await playOut(ann)).toEqual({ result: 'pacman', cols: [6] });
  });

  test('-l M -p PROGRAM -nf 1 -f 1 PROGRAM', async () => {
    const { ann } = await live('-p', 'echo R', '-nf', '1', '-f', '1', 'echo L');
    expect(await playOut(ann)).toEqual({ result: 'pacman', cols: [6, 1] });
  });

  test('-l M -nf 2 -f 1 KEYSWASD -f 2 KEYSIJKL seats one browser thrice, until another machine comes', async () => {
    const { ann, join, seating } = await live('-nf', '2', '-f', '1', 'KEYSWASD', '-f', '2', 'KEYSIJKL');
    expect(seating()).toEqual(['arrows', 'wasd', 'ijkl']);
    expect((await join('Bo')).seats).toEqual(['ghost2']);
    expect(await playOut(ann, ['pacman', 'right'], ['ghost1', 'left'])).toEqual({ result: 'pacman', cols: [6, 1, 5] });
  });

  test('-l M -p PROGRAM -nf 1 -f 1 KEYSARROWS', async () => {
    const { ann, seating } = await live('-p', 'echo R', '-nf', '1', '-f', '1', 'KEYSARROWS');
    expect(seating()).toEqual(['echo R', 'arrows']);
    expect(await playOut(ann, ['ghost1', 'right'])).toEqual({ result: 'pacman', cols: [6, 6] });
  });

  test('a ghost that nobody names is smart-random, and watchers do not take a bot’s seat', async () => {
    const { seating } = await live('-p', 'expert', '-nf', '1');
    expect(seating()).toEqual(['expert', 'smart-random']);
  });
});
