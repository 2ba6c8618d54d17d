/** Reads and writes maze files. docs/pacman.md describes the format. */

import type { Refusal } from '../../refusal.ts';
import { nameOf } from '../../text.ts';
import { PACMAN_LIMITS } from './limits.ts';
import { cellsWith, type Maze, tileAt, widthOf, withTile } from './maze.ts';
import { findParts, isFilled, type Line, type Notation, type Parts, widest } from './maze-lines.ts';
import { refuse } from './refusals.ts';

const TO_LAY: Readonly<Record<string, string>> = { '#': '%', '.': ' ', o: '.', O: 'o' };

export function parseMaze(file: string): Maze | Refusal {
  const parts = findParts(file);
  const { notation, size } = parts;
  const lines = rowLines(parts);
  const width = size?.cols ?? widest(lines);
  const fault =
    tooLarge(lines, parts) ??
    unknownCharacter(lines, notation) ??
    wrongRowCount(lines, parts) ??
    wrongWidth(lines, notation, width) ??
    ambiguousBlank(lines, parts, width);
  return fault ?? toMaze(lines, notation, width);
}

/** A maze whose homes are plain floor is written in `.lay` notation, since only that can express them. */
export function formatMaze({ rows, homes }: Maze): string {
  const size = `${rows.length} ${widthOf(rows)}`;
  if (homes.every((home) => tileAt(rows, home) === 'H')) return `${size}\n${rows.join('\n')}\n`;
  const marked = homes.reduce((sofar, home) => withTile(sofar, home, 'G'), rows).join('\n');
  return `${size}\n${marked.replace(/./g, (tile) => TO_LAY[tile] ?? tile)}\n`;
}

/** A line of spaces counts as a row only if that makes the row count match the size line. */
function rowLines({ size, body }: Parts): readonly Line[] {
  const filled = body.filter(isFilled);
  if (!size || filled.length >= size.rows) return filled;
  const withSpaces = body.filter((line) => isFilled(line) || line.text.length >= Math.max(size.cols, 1));
  return withSpaces.length === size.rows ? withSpaces : filled;
}

function tooLarge(lines: readonly Line[], { size }: Parts): Refusal | undefined {
  const limits = { rows: PACMAN_LIMITS.mazeRows, cols: PACMAN_LIMITS.mazeCols };
  if (size && (size.rows > limits.rows || size.cols > limits.cols)) {
    return refuse('maze-too-large', { line: size.line, column: 1, ...limits });
  }
  const extra = lines[limits.rows];
  if (extra) return refuse('maze-too-large', { line: extra.number, column: 1, ...limits });
  const wide = lines.find((line) => line.text.trimEnd().length > limits.cols);
  return wide && refuse('maze-too-large', { line: wide.number, column: limits.cols + 1, ...limits });
}

function unknownCharacter(lines: readonly Line[], { tiles, known }: Notation): Refusal | undefined {
  for (const line of lines) {
    for (const [index, mark] of [...line.text.trimEnd()].entries()) {
      if (tiles[mark]) continue;
      return refuse('maze-unknown-character', {
        line: line.number,
        column: index + 1,
        character: nameOf(mark, ''),
        known,
      });
    }
  }
  return undefined;
}

function wrongRowCount(lines: readonly Line[], { size }: Parts): Refusal | undefined {
  if (!size || size.rows === lines.length) return undefined;
  const line = lines[size.rows]?.number ?? size.line;
  return refuse('maze-row-count', { line, column: 1, expected: size.rows, found: lines.length });
}

function wrongWidth(lines: readonly Line[], { padding }: Notation, expected: number): Refusal | undefined {
  for (const line of lines) {
    const found = Math.max(line.text.trimEnd().length, Math.min(line.text.length, expected));
    if (found === expected || (found < expected && padding)) continue;
    return refuse('maze-row-width', { line: line.number, column: Math.min(found, expected) + 1, expected, found });
  }
  return undefined;
}

/** Without a size line, a full-width line of spaces between rows could be a row or a blank line, so it is refused. */
function ambiguousBlank(lines: readonly Line[], { size, body }: Parts, width: number): Refusal | undefined {
  if (size) return undefined;
  const end = lines.at(-1)?.number ?? 0;
  const spaces = ' '.repeat(width);
  const blank = body.find((line) => line.number < end && line.text === spaces);
  return blank && refuse('maze-blank-row', { line: blank.number, column: 1 });
}

function toMaze(lines: readonly Line[], { tiles, padding }: Notation, width: number): Maze | Refusal {
  const [first] = lines;
  if (!first) return refuse('maze-empty');
  const rows = lines.map(({ text }) =>
    Array.from(text.slice(0, width), (mark) => tiles[mark] ?? '.')
      .join('')
      .padEnd(width, padding),
  );
  const [start, second] = cellsWith(rows, 'P');
  const top = { line: first.number, column: 1 };
  if (!start) return refuse('maze-no-start', top);
  if (second) return refuse('maze-two-starts', { line: lines[second.row]?.number ?? top.line, column: second.col + 1 });
  if (!rows.some((row) => /[oO]/.test(row))) return refuse('maze-no-pellet', top);
  return { rows: rows.map((row) => row.replaceAll('G', '.')), start, homes: cellsWith(rows, 'HG') };
}
