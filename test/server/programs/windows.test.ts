import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findProgram } from '../../../server/programs/command.ts';
import { filesNamedBy, lineForCmd, taskkillArgs } from '../../../server/programs/windows.ts';
import { labWith } from '../../support/lab.ts';

test.each([
  ['./bot', '.\\bot'],
  ['bots/ann/bot --maze a/b.txt /q', 'bots\\ann\\bot --maze a/b.txt /q'],
  ['"./my bots/bot" "a & b/c"', '".\\my bots\\bot" "a & b/c"'],
  ['cc -o out/bot src/bot.c && ./check || ./report', 'cc -o out/bot src/bot.c && .\\check || .\\report'],
  ['(./bot)|./filter', '(.\\bot)|.\\filter'],
  ['./bot 2>&1 a/b', '.\\bot 2>&1 a/b'],
  ['echo ^& a/b (c/d)', 'echo ^& a/b (c/d)'],
])('cmd.exe is given %s as %s', (typed, line) => {
  expect(lineForCmd(typed)).toBe(line);
});

test.each([
  ['./bot', ['./bot.exe', './bot.cmd', './bot']],
  ['v1.2\\bot', ['v1.2\\bot.exe', 'v1.2\\bot.cmd', 'v1.2\\bot']],
  ['./bot.exe', ['./bot.exe', './bot.exe.exe', './bot.exe.cmd']],
])('%s may stand for %j', (path, files) => {
  expect(filesNamedBy(path, '.EXE;.CMD;')).toEqual(files);
});

test.each([
  ['is running', { pid: 7, exitCode: null, signalCode: null }, ['/pid', '7', '/t', '/f']],
  ['has exited', { pid: 7, exitCode: 0, signalCode: null }, undefined],
  ['was killed', { pid: 7, exitCode: null, signalCode: 'SIGTERM' }, undefined],
  ['never started', { pid: undefined, exitCode: null, signalCode: null }, undefined],
])('the tree of a process that %s', (_, child, args) => {
  expect(taskkillArgs(child)).toEqual(args);
});

test('./bot runs on this system, with a shell or without', async () => {
  const lab = labWith({ bot: '#!/bin/sh\necho R\n', 'bot.cmd': '@echo R\r\n' });
  chmodSync(lab.path('bot'), 0o755);
  const commands = ['./bot', './bot "an argument"'];
  const usesShell = (command) => findProgram(command, { folder: lab.path(), persistent: false }).spawnArgs.shell;
  expect(commands.map(usesShell)).toEqual([false, true]);
  for (const command of commands) expect((await lab.game('-p', command, '--timeout', '20000')).result).toBe('pacman');
});
