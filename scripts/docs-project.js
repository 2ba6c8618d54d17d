// Makes a project of the code in the authors' pages: template/, with the tutorial's changes and every TypeScript block.
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');

export const AUTHORS_PAGES = ['add-a-game.md', 'game-reference.md', 'dev.md', 'testing.md', 'kit.md'];

export const readPage = (page) => readFileSync(join(root, 'docs', page), 'utf8');

/** Copies a game's folder, with links to this checkout in place of an install. */
export function copyProject(from, folder) {
  cpSync(join(root, from), folder, { recursive: true });
  const manifest = { name: 'copy', type: 'module', source: 'src/game.ts', exports: './dist/game.js' };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules', 'lantern-arcade'), 'junction');
  for (const name of ['vitest', 'preact']) {
    symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
  }
}

export function writeDocsProject(folder, read = readPage) {
  copyProject('template', folder);
  for (const page of AUTHORS_PAGES) {
    const text = read(page).replaceAll('\r', '');
    for (const { 1: kind, 2: path, 3: code, index } of text.matchAll(/^```(tsx?|diff) ?(.*)\n([\s\S]*?)^```/gm)) {
      const line = text.slice(0, index).split('\n').length;
      if (kind === 'diff') applyDiff(folder, code, `docs/${page}:${line}`);
      else writeFileSync(join(folder, path || `test/${page}-line-${line}.${kind}`), code);
    }
  }
}

/** Each part begins with `@@ PATH`, and what it replaces must occur once in that file. */
function applyDiff(folder, diff, place) {
  for (const part of diff.split(/^@@ /m).slice(1)) {
    const [path, ...lines] = part.trimEnd().split('\n');
    const without = (sign) => lines.flatMap((line) => (line.startsWith(sign) ? [] : `\n${line.slice(1)}`)).join('');
    const pieces = readFileSync(join(folder, path), 'utf8').replaceAll('\r', '').split(without('+'));
    if (pieces.length !== 2) throw new Error(`${place}: ${path} has this ${pieces.length - 1} times:${without('+')}`);
    writeFileSync(join(folder, path), pieces.join(without('-')));
  }
}
