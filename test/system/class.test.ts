import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readFileSync, readlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { lantern, MAIN } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { describeWith } from '../support/programs.ts';
import { labWithExport, scoresIn, zipOf } from '../support/submissions.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const QUICK = ['--mazes', 'maze.txt', '--seeds', '1', '--max-turns', '2'];
const PYTHON = 'import sys\nsys.stdin.read()\nprint("R")';
const C = '#include <stdio.h>\nint main(void) { puts("R"); }';
const JAVA = 'package lab; public class Bot { public static void main(String[] a) { System.out.println("R"); } }';
const JS = `console.log('R')`;

describeWith(['python', 'cc', 'cxx', 'javac'], 'a class', () => {
  test('each of thirty submissions gets a score or a reason', async () => {
    const working = [
      ...Array(9).fill({ 'pacman_final (1).py': PYTHON }),
      ...Array(4).fill({ 'bot.js': JS }),
      ...Array(7).fill({ 'my bot.c': C }),
      { 'bot.py': 'while True:\n  for _ in range(15): input()\n  print("R", flush=True)' },
      {
        'Bot (1).java': JAVA.replace('"R"', 'Way.RIGHT'),
        'Way-1.java': 'package lab; public class Way { static char RIGHT = 82; }',
      },
      { 'bot.cpp': '#include <cstdio>\nint main() { std::puts("R"); delete new int; }' },
      {
        'work.zip': zipOf({
          'w/main.c': 'void go(void); int main(void) { go(); }',
          'w/go.c': C.replace('int main', 'void go'),
        }),
      },
    ];
    const submissions = {
      ...Object.fromEntries(working.map((files, index) => [`Pupil ${index}`, files])),
      Crashes: { 'bot.py': '1 / 0' },
      Hangs: { 'bot.py': 'import threading\nthreading.Event().wait()' },
      Floods: { 'bot.py': 'while True: print("?" * 999)' },
      Empty: { '': '' },
      Typo: { 'bot.c': 'int main(void) { oops }' },
      Essay: { 'essay.pdf': '%PDF' },
    };
    const paths = Object.entries(submissions).flatMap(([name, files], id) =>
      Object.entries(files).map(([file, data]) => [`${name}_${id}_assignsubmission_file/${file}`, data]),
    );
    const lab = labWithExport(Object.fromEntries(paths));
    const { code, stdout } = await lantern(['tournament', 'export.zip', ...QUICK, '--timeout', '500'], '', lab.path());
    expect([code, Object.keys(submissions).length]).toEqual([0, 30]);
    expect(scoresIn(stdout)).toEqual({
      ...Object.fromEntries(working.map((_, index) => [`Pupil ${index}`, 20])),
      ...{ Crashes: 0, Hangs: 0, Floods: 0, Empty: null, Typo: null, Essay: null },
    });
    for (const reason of [
      /^Crashes: .*ZeroDivisionError/m,
      /^Hangs: .*still running/m,
      /^Floods: .*printed over 64 KiB/m,
      /^Empty: the submission is empty/m,
      /^Typo: build failed.*oops/m,
      /^Essay: there is no .* program among essay.pdf/m,
    ])
      expect(stdout).toMatch(reason);
  });
});

describeWith(['bwrap', 'python', 'cc', 'javac'], '--sandbox', () => {
  const isRoot = process.getuid?.() === 0;
  const NOBODY = 65534;

  /** The built package and its dependencies, where any user can read them. */
  function publicCopy() {
    const copy = folderWith({})();
    const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
    const needed = Object.keys(packages).filter((path) => path && !packages[path].dev && existsSync(join(ROOT, path)));
    for (const path of ['package.json', 'dist', 'words', ...needed])
      cpSync(join(ROOT, path), join(copy, path), { recursive: true });
    chmodSync(copy, 0o755);
    return join(copy, 'dist/server/cli/main.js');
  }

  /** The sandbox refuses root, so a suite that runs as root starts the command as nobody. */
  function asOrdinaryUser(args: string[], cwd: string) {
    chmodSync(cwd, 0o777);
    const options = { cwd, encoding: 'utf8', ...(isRoot && { uid: NOBODY, gid: NOBODY }) } as const;
    const canRead = spawnSync('test', ['-r', MAIN], options).status === 0;
    return spawnSync(process.execPath, [canRead ? MAIN : publicCopy(), ...args], options);
  }

  test('a folder inside one that is shown can be hidden', () => {
    const path = folderWith({
      'tools/open.txt': 'open',
      'tools/results/marks.txt': 'marks',
      'tools/export.zip': 'zip',
    });
    for (const folder of ['', 'tools']) chmodSync(path(folder), 0o777);
    const options = {
      shown: [path('tools')],
      hidden: [path('tools/results'), path('tools/export.zip')],
      scratch: path(),
    };
    const script = `
      import { spawnSync } from 'node:child_process';
      import { openSandbox } from ${JSON.stringify(new URL('../../dist/server/programs/sandbox.js', import.meta.url))};
      if (${isRoot}) process.setuid(${NOBODY});
      const read = { file: 'find', args: [${JSON.stringify(path('tools'))}, '-type', 'f', '-exec', 'cat', '{}', '+'], shell: false };
      const { file, args } = openSandbox(${JSON.stringify(options)})(read);
      spawnSync(file, args, { stdio: 'inherit' });`;
    const run = spawnSync(process.execPath, ['--input-type=module', '-e', script], { cwd: path(), encoding: 'utf8' });
    expect(run.stdout, run.stderr).toBe('open');
  });

  test('builds and programs work in it, and reach nothing but their own folder', () => {
    const outside = folderWith({ 'marks.h': '#define MARK 1' });
    chmodSync(outside(), 0o777);
    const checks = `
import os, threading
def fails(act):
    try: act()
    except (OSError, MemoryError, RuntimeError): return True
def many_threads():
    threading.stack_size(65536)
    for _ in range(200): threading.Thread(target=threading.Event().wait, daemon=True).start()
open("own", "w").close()
assert fails(lambda: open(${JSON.stringify(outside('marks.h'))})), "reads"
assert fails(lambda: open(${JSON.stringify(outside('made'))}, "w")), "writes"
assert not os.path.exists(${JSON.stringify(tmpdir())}), "sees the export, the results and the other programs"
assert not any(os.access(path, os.W_OK) for path in ["..", "/usr", "/dev/shm", "/tmp"]), "may write"
assert os.readlink("/proc/self/ns/net") != ${JSON.stringify(readlinkSync('/proc/self/ns/net'))}, "network"
assert fails(lambda: bytes(2 ** 31)), "memory"
assert fails(many_threads), "processes"
print("R")`;
    const lab = labWithExport({
      'checks.py': checks,
      'c.c': C,
      'java.java': JAVA,
      'js.js': JS,
      'includes.c': `#include "${outside('marks.h')}"\n${C}`,
    });
    const { stdout, stderr } = asOrdinaryUser(['tournament', 'export.zip', '--sandbox', ...QUICK], lab.path());
    expect(scoresIn(stdout), stdout + stderr).toEqual({ checks: 20, c: 20, java: 20, js: 20, includes: null });
    expect(stdout).toMatch(/includes: build failed.*No such file/);
    expect([stderr.includes('your rights'), existsSync(outside('made'))]).toEqual([false, false]);
  });
});
