/** Reads and writes maze files. docs/pacman.md describes the format. */

import { isFilled, type Line } from '../../drawings/lines.ts';
import { notice } from '../../drawings/notices.ts';
import { type Legend, lineNotices, type Reading, unknownIn } from '../../drawings/reading.ts';
import { Refusal } from '../../refusal.ts';
import { cellsWith, type Maze, type Rows, tileAt, widthOf, withTile } from './maze.ts';
import {
  ambiguousBlank,
  note,
  tooLarge,
  unknownCharacter,
  usualWidth,
  wrongColumnCount,
  wrongRowCount,
  wrongWidth,
} from './maze-faults.ts';
import { findParts, type Parts, widest } from './maze-lines.ts';
import { type Notation, PLAIN } from './maze-notations.ts';
import { refuse } from './refusals.ts';

export { unreachablePellets } from './graph.ts';
export type { Maze };

/** The legend that the `dots` notice offers. */
export const DOTS_AS_PELLETS: Legend = { '.': 'o', o: 'O' };

/** Up to this many `o` among many more dots may be meant as power pellets. */
const USUAL_POWER_PELLETS = 4;

export function parseMaze(file: string): Maze | Refusal {
  return readMaze(file).result;
}

export function readMaze(file: string, legend: Legend = {}): Reading<Maze> {
  const parts = findParts(file);
  const lines = rowLines(parts);
  const titles = lineNotices('title', parts.title);
  const isKnown = (mark: string): boolean => mark in parts.notation.tiles;
  const unreadable = tooLarge(lines, parts) ?? note(lines, parts);
  if (unreadable) return { result: unreadable, notices: titles, unknown: [] };

  const marks = [...lines.map(({ text }) => text.trimEnd()).join('')];
  const notation = withLegend(parts.notation, marks, legend);
  const width = parts.size?.cols ?? (notation.padding ? widest(lines) : usualWidth(lines));
  const result =
    unknownCharacter(lines, notation, parts) ??
    wrongRowCount(lines, parts) ??
    wrongColumnCount(lines, parts) ??
    wrongWidth(lines, parts, width) ??
    ambiguousBlank(lines, parts, width) ??
    toMaze(lines, parts, notation, width);
  const dots = result instanceof Refusal ? [] : doubtfulDots(marks, notation);
  return { result, notices: [...titles, ...dots], unknown: unknownIn(lines, isKnown) };
}

export function formatMaze(maze: Pick<Maze, 'rows' | 'homes'>): string {
  const drawn = drawnRows(maze).join('\n');
  // With a `G` and no `o`, a dot would be read as a pellet.
  const text = drawn.includes('G') && !drawn.includes('o') ? drawn.replaceAll('.', ' ') : drawn;
  return `${maze.rows.length} ${widthOf(maze.rows)}\n${text}\n`;
}

/** The rows, with a `G` for each home that is plain floor. */
export function drawnRows({ rows, homes }: Pick<Maze, 'rows' | 'homes'>): Rows {
  return homes.filter((home) => tileAt(rows, home) === '.').reduce((sofar, home) => withTile(sofar, home, 'G'), rows);
}

/** The reverse of `drawnRows`. */
export function fromDrawn(drawn: Rows): Pick<Maze, 'rows' | 'homes'> {
  return { rows: drawn.map((row) => row.replaceAll('G', '.')), homes: cellsWith(drawn, 'HG') };
}

/** With no `o`, a dot is a pellet, unless the file is a valid plain one whose pellets are all power pellets. */
function withLegend(notation: Notation, marks: readonly string[], legend: Legend): Notation {
  const tiles = { ...notation.tiles, ...legend };
  const isPlain = marks.includes('O') && marks.every((mark) => PLAIN.own.includes(mark));
  const isDotted = !isPlain && !marks.some((mark) => tiles[mark] === 'o');
  return { ...notation, tiles: isDotted ? { ...tiles, '.': 'o' } : tiles };
}

function doubtfulDots(marks: readonly string[], { tiles }: Notation): Refusal[] {
  const count = tiles['.'] === '.' ? marks.filter((mark) => mark === '.').length : 0;
  const pellets = marks.filter((mark) => tiles[mark] === 'o').length;
  return pellets <= USUAL_POWER_PELLETS && count > 4 * pellets ? [notice('dots', { count })] : [];
}

/** A line of spaces counts as a row only if that makes the row count match the size line. */
function rowLines({ size, body }: Parts): readonly Line[] {
  const filled = body.filter(isFilled);
  if (!size || filled.length >= size.rows) return filled;
  const withSpaces = body.filter((line) => isFilled(line) || line.text.length >= Math.max(size.cols, 1));
  return withSpaces.length === size.rows ? withSpaces : filled;
}

function toMaze(
  lines: readonly Line[],
  { indent }: Parts,
  { tiles, padding }: Notation,
  width: number,
): Maze | Refusal {
  const [first] = lines;
  if (!first) return refuse('maze-empty');
  const rows = lines.map(({ text }) =>
    Array.from(text.slice(0, 2 * width), (mark) => tiles[mark] ?? '.')
      .slice(0, width)
      .join('')
      .padEnd(width, padding),
  );
  const [start, second] = cellsWith(rows, 'P');
  const top = { line: first.number, column: 1 };
  if (!start) return refuse('maze-no-start', top);
  if (second)
    return refuse('maze-two-starts', { line: lines[second.row]?.number ?? top.line, column: indent + second.col + 1 });
  if (!rows.some((row) => /[oO]/.test(row))) return refuse('maze-no-pellet', top);
  return { ...fromDrawn(rows), start };
}
