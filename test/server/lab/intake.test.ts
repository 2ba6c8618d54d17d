import { readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { expect, test, vi } from 'vitest';
import { filesIn } from '../../../server/lab/folders.ts';
import { javaNames } from '../../../server/lab/intake/java.ts';
import { takeIn } from '../../../server/lab/intake/submissions.ts';
import { parsePlan, planForExport } from '../../../server/lab/plan-file.ts';
import { lantern, startLantern } from '../../support/cli.ts';
import { folderWith } from '../../support/folder.ts';
import { labWith, node } from '../../support/lab.ts';
import { labWithExport, linkTo, scoresIn, zipOf } from '../../support/submissions.ts';

const PY = 'input()';
const MAIN = 'int main() {}';
const QUICK = ['--mazes', 'maze.txt', '--seeds', '1', '--max-turns', '3', '--timeout', '10000'];

/** The lines that are printed for an export. */
async function found(lab, path = 'export.zip', scratch = folderWith({})()) {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  await takeIn(planForExport(path).entrants[0], path, { home: lab.path(), out: lab.path('out'), scratch });
  return printed.mock.calls.map(([line]) => line.trim());
}

test.each([
  [
    'Moodle’s layout',
    {
      'Zoé Roy_12_assignsubmission_file/pacman_final (1).py': PY,
      'Zoé Roy_12_assignsubmission_onlinetext/onlinetext.html': 'Hello',
      'Al Li_7_assignsubmission_file_/work.zip': zipOf({ 'work/bot.c': MAIN, '__MACOSX/work/._bot.c': MAIN }),
      'Al Li_8_assignsubmission_file_bot.js': 'x',
      'Bo_9_assignsubmission_file/.DS_Store': 'x',
      '__MACOSX/Bo_9_assignsubmission_file/._bot.py': 'x',
    },
    [
      'Al Li (7): C, bot.c',
      'Al Li (8): JavaScript, bot.js',
      'Bo (9): cannot play: the submission is empty',
      'Zoé Roy (12): Python, pacman_final (1).py',
    ],
  ],
  [
    'Canvas’s layout',
    {
      'lial_LATE_1_50_bot-1.py': 'import maze',
      'lial_LATE_1_51_maze-1.py': PY,
      'lial_1_40_bot.py': 'old',
      'royzoe_2_60_my_2_3_bot.cpp': MAIN,
      'wubo_3_link.html': 'x',
      'yuan_4_70_unzipped/bot.py': PY,
    },
    [
      'lial (1): Python, bot.py; marked late; the latest upload',
      'royzoe (2): C++, my_2_3_bot.cpp',
      'wubo (3): cannot play: there is no Python, JavaScript, C, C++ or Java program among link.html',
      'yuan (4): Python, bot.py',
    ],
  ],
  [
    'GitHub Classroom’s layout',
    { 'lab-2-submissions/lab-2-al-li/bot.py': PY, 'lab-2-submissions/lab-2-al-wu/.git/HEAD': 'x' },
    ['al-li: Python, bot.py', 'al-wu: cannot play: the submission is empty'],
  ],
  [
    'a folder or a file for each pupil',
    { 'all.zip': zipOf({ 'pupil-1/a.py': PY, 'pupil-2/b.py': PY, 'bo.py': PY, 'marks.csv': '' }) },
    ['bo: Python, bo.py', 'pupil-1: Python, a.py', 'pupil-2: Python, b.py', 'Left out, as no pupil’s: marks.csv.'],
  ],
])('pupils are found in %s', async (layout, files, lines) => {
  expect(await found(labWithExport(files))).toEqual([expect.stringContaining(layout), ...lines]);
});

test.each([
  [{ 'a.py': 'from b import c', 'b.py': PY, 'test_a.py': 'import a' }, 'Python, a.py; and not test_a.py'],
  [{ 'a.js': `require('./b.js')`, 'b.js': 'stdin', 'node_modules/c/index.js': 'stdin' }, 'JavaScript, a.js'],
  [{ 'a.py': PY, 'a (2).py': PY, 'a (1).py': PY }, 'Python, a (2).py; and not a (1).py, a.py'],
  [{ 'bot.py': PY, 'bot_final.py': PY }, 'Python, bot_final.py; and not bot.py'],
  [{ 'bot.py': PY, 'semifinal.py': PY }, 'Python, bot.py'],
  [{ 'starter.py': `import helper\n${PY}`, 'helper.py': 'x' }, 'Python, starter.py'],
  [{ 'starter.py': PY, 'a.py': 'from lib import b', 'lib/b.py': PY }, 'Python, a.py; and not starter.py'],
  [{ 'a.py': `if __name__ == '__main__': ${PY}`, 'timing.py': 'import a' }, 'Python, a.py; and not timing.py'],
  [{ 'main.py': PY, 'checks.py': 'from unittest import main' }, 'Python, main.py'],
  [{ 'a.c': MAIN, 'b.c': '// main() is in a.c' }, 'C, a.c'],
  [{ 'a.py': PY, 'b.py': PY }, 'cannot play: cannot tell which is the program: a.py, b.py.'],
  [{ 'A.java': 'class A {}' }, 'cannot play: there is no main function in A.java'],
  [{ 'a.py': '\n' }, 'cannot play: there is nothing in a.py'],
  [{ 'a.rar': 'x' }, 'among a.rar. Only zips are opened'],
])('the program among files %# is found, or the reason is given', async (files, line) => {
  expect((await found(labWithExport({ 'A_1_assignsubmission_file/a.zip': zipOf(files) })))[1]).toContain(line);
});

test('a bad archive costs only its pupil, and nothing is written outside the run’s folder', async () => {
  const nested = (depth: number) => (depth === 0 ? PY : zipOf({ [depth === 1 ? 'a.py' : 'a.zip']: nested(depth - 1) }));
  /** A zip of one file, with a 32-bit field of its directory entry changed. */
  const altered = (offset: number, value: number) => {
    const zip = Buffer.from(zipOf({ 'a.py': PY.repeat(99) }));
    zip.writeUInt32LE(value, zip.indexOf('PK\x01\x02') + offset);
    return zip;
  };
  const lab = labWithExport({
    'checksum.zip': altered(16, 1),
    'climbs/../../../escaped.py': PY,
    'damaged.zip': 'not a zip',
    [`deep/${'a/'.repeat(16)}a.py`]: PY,
    'fine.zip': nested(3),
    'huge.zip': altered(24, 2 ** 30),
    'inner.zip': zipOf({ '../../../escaped.py': PY }),
    'liar.zip': altered(24, 5),
    'linked/a.py': linkTo('../fine/a.py'),
    'many.zip': zipOf(Object.fromEntries(Array.from({ length: 2001 }, (_, index) => [`f${index}`, '']))),
    'nested.zip': nested(4),
  });
  const outer = folderWith({ 'a/b/scratch/.keep': '' });
  expect((await found(lab, 'export.zip', outer('a/b/scratch'))).slice(1)).toEqual(
    [
      /^checksum: .*a.py: it is damaged/,
      /^climbs: .*leads outside/,
      /^damaged: .*not a zip/,
      /^deep: .*over 16 folders deep/,
      /^fine: Python, a.py/,
      /^huge: .*over 64 MiB/,
      /^inner: .*leads outside/,
      /^liar: .*too many bytes/,
      /^linked: .*links are refused/,
      /^many: .*over 2000 files/,
      /^nested: .*nested over 3 deep/,
    ].map((line) => expect.stringMatching(line)),
  );
  const written = filesIn(outer()).map((path) => relative(outer('a/b/scratch'), outer(path)));
  expect(written).toEqual(['.keep', expect.stringMatching(/^pupil-.*a\.py$/)]);
});

test.skipIf(process.platform === 'win32')('a link in a folder of submissions is not followed', async () => {
  const lab = labWith({ 'class/ada/bot.py': PY, 'class/bo/notes.txt': '' });
  symlinkSync('../ada/bot.py', lab.path('class/bo/bot.py'));
  expect((await found(lab, 'class')).slice(1)).toEqual([
    'ada: Python, bot.py',
    'bo: cannot play: bot.py: it is a link, and links are refused',
  ]);
});

test.each([
  ['public class Bot { public static void main(String[] a) {} }', 'Bot', 'Bot'],
  [
    "package a.b; /* public class No */ class Cell { char c = '{'; } public final class Bot { void main() {} }",
    'Bot',
    'a.b.Bot',
  ],
  ['class Cell {} class Bot { static class In {} static void main(String[] a) {} }', 'Cell', 'Bot'],
])('the Java in %s belongs in %s.java, and starts at %s', (text, type, main) => {
  expect(javaNames(text)).toMatchObject({ type, main });
});

test('a folder is graded with no file, whether a program answers once or loops', async () => {
  // A turn in this maze is 15 lines. The loop scores only if it is one process, and it crashes at the end of its input.
  const lab = labWith({
    "class/loops/$(a) ;b'.js": `let lines = 0; process.stdin.on('end', () => process.exit(1));
      require('readline').createInterface(process.stdin).on('line', () => ++lines % 15 || console.log(lines > 15 ? 'R' : 'N'))`,
    'class/reads all/-bot.js': `require('fs').readFileSync(0); console.log(process.env.SECRET ? 'N' : 'R')`,
    'class/chatty/bot.js': `process.stdin.once('data', () => { console.log('R'); console.log('done'); process.exit() })`,
  });
  const run = startLantern(['tournament', 'class', ...QUICK], { SECRET: 'x' }, lab.path());
  expect([await run.exit, scoresIn(run.stdout)]).toEqual([0, { chatty: 30, 'reads all': 30, loops: 20 }]);
  expect(run.stderr).toContain('kept running for a match: loops.');
  expect(run.stderr.match(/with your rights/g)).toHaveLength(1);
  expect(readdirSync(lab.path())).toEqual(['class', 'class-results', 'maze.txt']);
});

test('a file overrules what is found, for all or for one pupil, and a flag overrules the file', async () => {
  const lab = labWithExport(
    {
      'Al_1_assignsubmission_file/a.js': `console.log('D')`,
      'Al_1_assignsubmission_file/b.js': `console.log('E')`,
      'Bo Wu_2_assignsubmission_file/bot.txt': `console.log('R')`,
    },
    {
      'class.yaml': `entrants:
  - submissions: export.zip
    letters: EDCBN
    persistent: false
    pupils:
      - { pupil: 1, file: a.js, name: Alan }
      - { pupil: bo wu, command: '${node('bot.txt')}', letters: LRUDN }
max-turns: 1`,
    },
  );
  const { stdout } = await lantern(['tournament', 'class.yaml', ...QUICK], '', lab.path());
  expect(scoresIn(stdout)).toEqual({ Alan: 30, 'Bo Wu': 30 });
});

test('an export that cannot be used is refused whole', async () => {
  const lab = labWithExport({ 'README.md': '' });
  writeFileSync(lab.path('cut.zip'), 'PK');
  await expect(found(lab)).rejects.toThrow('export.zip: there are no submissions in it.');
  await expect(found(lab, 'cut.zip')).rejects.toThrow('cut.zip: it is not a zip, or is damaged');
  await expect(found(lab, 'absent.zip')).rejects.toThrow('absent.zip: there is no such file or folder.');
  expect(parsePlan('entrants: [{ command: x, file: a.py }]').message).toContain('go with submissions');
});

test('--sandbox without bubblewrap fails before anything runs', async () => {
  const lab = labWith({ 'class/ada.js': '', 'class/bo.js': `console.log('R')` });
  const run = startLantern(['tournament', 'class', '--sandbox', ...QUICK], { PATH: lab.path() }, lab.path());
  expect(await run.exit).toBe(1);
  expect(run.stderr).toMatch(/--sandbox cannot be used, so nothing was run: .*bubblewrap/);
  expect(run.stderr).not.toContain('Building');
});

test('a lone program is not read as a tournament’s file', async () => {
  expect(await lantern(['tournament', labWith({ 'bot.py': PY }).path('bot.py')])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is one program'),
  });
});
