import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { packageFile } from '../../server/package-files.ts';
import { folderWith } from '../support/folder.ts';
import { describeWith } from '../support/programs.ts';

const check = (...args: string[]) =>
  spawnSync(process.execPath, [packageFile('scripts', 'check-words.js'), ...args], { encoding: 'utf8' });

describeWith('hunspell', 'the spelling dictionaries', () => {
  test('have every built-in word', () => {
    const { status, stdout, stderr } = check();
    expect([status, stderr, stdout.match(/unknown: .*/g)]).toEqual([0, '', Array(6).fill('unknown: none')]);
  });

  test('lack a word without its accent, and a name', () => {
    const { status, stdout } = check(folderWith({ 'es/nature.txt': 'árbol\narbol\nmadrid\n' })());
    expect([status, stdout.match(/unknown: .*/g)]).toEqual([1, ['unknown: arbol, madrid']]);
  });
});
