import { writeFileSync } from 'node:fs';
import { strToU8, type Zippable, zipSync } from 'fflate';
import { labWith } from './lab.ts';

/** A link, as a zip made on Unix stores one. */
export const linkTo = (target: string) => [strToU8(target), { os: 3, attrs: 0o120777 << 16 }];

export function zipOf(files: Record<string, unknown>) {
  const entries = Object.entries(files).map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]);
  return zipSync(Object.fromEntries(entries) as Zippable);
}

/** A teacher's folder with `maze.txt`, and `export.zip` of these files. */
export function labWithExport(files: Record<string, unknown>, beside = {}) {
  const lab = labWith(beside);
  writeFileSync(lab.path('export.zip'), zipOf(files));
  return lab;
}

/** Each entrant's mean score in the printed table, or null if it has none. */
export function scoresIn(stdout: string) {
  const rows = stdout.split('\n').filter((line) => /^ *[\d-]+ {2}/.test(line));
  return Object.fromEntries(
    rows.map((line) => line.trim().split(/ {2,}/)).map(([, name, mean]) => [name, mean === '-' ? null : Number(mean)]),
  );
}
