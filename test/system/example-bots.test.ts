import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { packageFile } from '../../server/package-files.ts';
import { lantern } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { describeWith, findProgram } from '../support/programs.ts';
import { example, expectToPlay, expectToPlayInJson } from '../support/starters.ts';

describeWith('python', 'the Python starter', () => {
  test('plays', () => expectToPlay(`"${findProgram('python')}" "${example('starter.py')}"`));
  test('plays the other games', () =>
    expectToPlayInJson((game) => `"${findProgram('python')}" "${example(`${game}/starter.py`)}"`));
});

describeWith('javac', 'the Java starter', () => {
  test('plays', () => {
    const classes = folderWith({})();
    execFileSync(findProgram('javac'), ['-d', classes, example('Bot.java')]);
    return expectToPlay(`java -cp "${classes}" Bot`);
  });

  test('plays the other games', () =>
    expectToPlayInJson((game) => {
      const classes = folderWith({})();
      execFileSync(findProgram('javac'), ['-d', classes, example(`${game}/Bot.java`)]);
      return `java -cp "${classes}" Bot`;
    }));
});

describeWith('cc', 'the C starter', () => {
  test('plays', () => {
    const program = folderWith({})('starter.exe');
    execFileSync(findProgram('cc'), ['-o', program, example('starter.c')]);
    return expectToPlay(`"${program}"`);
  });

  test('plays the other games', () =>
    expectToPlayInJson((game) => {
      const program = folderWith({})('starter.exe');
      execFileSync(findProgram('cc'), ['-o', program, example(`${game}/starter.c`)]);
      return `"${program}"`;
    }));

  describeWith('python', 'with the others, in the example tournament', () => {
    test('ties with the Python one, between the two built-in bots', async () => {
      const { stdout } = await lantern([
        'tournament',
        packageFile('examples', 'tournament.yaml'),
        '--out',
        folderWith({})(),
      ]);
      const ranks = stdout
        .split('\n')
        .slice(2, 6)
        .map((line) => line.trim().split(/ {2,}/).slice(0, 2).join(' '));
      expect(ranks).toEqual(['1 expert', '2 Python starter', '2 C starter', '4 smart-random']);
    });
  });
});
