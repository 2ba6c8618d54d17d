import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { playLabMatch } from '../../../server/games/pacman/headless.ts';
import { findPacmanProgram } from '../../../server/games/pacman/program.ts';
import { repeatCommand } from '../../../server/games/pacman/repeat-command.ts';
import { quoteWord } from '../../../server/programs/shell-line.ts';
import { pacman } from '../../../shared/games/pacman/game.ts';
import { MAIN } from '../../support/cli.ts';
import { labWith } from '../../support/lab.ts';

const YARD = '#########\n#ooooooP#\n#o##D##o#\n#o#HHH#o#\n#########\n';

const shell = (line, cwd) =>
  execFileSync('sh', ['-c', `lantern() { "${process.execPath}" "${MAIN}" "$@"; }; ${line}`], { cwd, encoding: 'utf8' });

test.each([
  ['maze.txt', 'maze.txt'],
  ['python3 bot.py', `'python3 bot.py'`],
  ['$HOME,@a', `'$HOME,@a'`],
  ["Ann's maze", `"Ann's maze"`],
  ['Ann’s maze', '"Ann’s maze"'],
])('%s is written %s, which PowerShell reads alike', (word, quoted) => {
  expect(quoteWord(word)).toBe(quoted);
});

describe.skipIf(process.platform === 'win32')('in a Unix shell', () => {
  test('any word comes back as it was, and none is printed with a control character', () => {
    const words = ['', `it's "$HOME"`, '`id`; *', 'a\\', '’$x’', 'two\nlines', '\x1b[2J1\u202e', '~', '#'];
    const line = words.map(quoteWord).join(' ');
    expect(shell(`printf '%s|' ${line}`)).toBe(`${words.join('|')}|`);
    expect(line.replace('\n', '')).not.toMatch(/\p{C}/u);
  });

  test('the command of a result gives that result again', async () => {
    const lab = labWith({ "Ann's $maze.txt": YARD });
    const flags = ['-l', "Ann's $maze.txt", '-nf', '3', '-f', '2', 'random', '--max-turns', '30', '--timeout', '10000'];
    const { stdout } = await lab.pacman(...flags, '-p', `test 'a  b' = "a b" && echo N || echo L`, '--games', '2');
    const [, second] = stdout.split('\n\n')[0].split(/^(?=Seed)/m);
    expect(shell(/again: (.*)/.exec(second)[1], lab.path())).toBe(`${second}\n`);
  });

  test('programs keep their own folders, letters and persistence', async () => {
    const lab = labWith({ 'a/yard.txt': YARD, 'a/bot.sh': 'echo E', 'b c/bot.sh': 'yes U | head -n 1' });
    const program = (folder, letters, persistent) =>
      findPacmanProgram('sh bot.sh', { folder: lab.path(folder), letters, persistent });
    const match = {
      options: pacman.options.parse({ maze: YARD, maxTurns: 8, timeout: 10_000 }),
      contenders: [program('a', 'EDCBN', true), 'blinky', program('b c', 'LRUDN', false), 'random'],
      seed: 3,
    };
    const command = repeatCommand(match, 'yard.txt');
    expect(command).toContain('--letters EDCBN --letters-of ghost2=LRUDN --persistent-seat pacman');
    const { programs, ...report } = await playLabMatch(match);
    const again = JSON.parse(shell(`${command} --json`, lab.path('a')));
    expect(again).toMatchObject({ ...report, programs: programs.map(({ seat }) => ({ seat, late: 0, bad: 0 })) });
  });
});
