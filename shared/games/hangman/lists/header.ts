/** Tells a table's title and header from its entries. */
import { type Content, contentsOf, MAX_COLUMNS } from './columns.ts';
import { isLanguage, type Role, roleInHeader, roleOf } from './headings.ts';
import { filledCells, isWritten, type Row, shareOf } from './rows.ts';
import type { Table } from './table.ts';

export interface Parts {
  /** The lines over the table. The first is its title. */
  readonly above: readonly Row[];
  readonly header: Row | undefined;
  /** The first of the entries. */
  readonly body: readonly Row[];
}

/** A header is looked for under at most this many lines. */
const MAX_ABOVE = 8;

export function partsOf({ head, names }: Table, hasHeader?: boolean, firstIsWord = false): Parts {
  const written = head.filter(isWritten);
  if (names) return { above: [], header: { cells: names, line: 0 }, body: written };
  const start = firstIsWord ? 0 : startOf(written, head);
  const [first, ...rest] = written.slice(start);
  const above = written.slice(0, start);
  return first && rest.length > 0 && (hasHeader ?? isHeader(first, rest))
    ? { above, header: first, body: rest }
    : { above, header: undefined, body: written.slice(start) };
}

/** Skips the lines over a header that names the words. Failing that, it skips dated lines or a title that are set apart. */
function startOf(written: readonly Row[], head: readonly Row[]): number {
  const named = written.slice(0, MAX_ABOVE).findIndex((row, index) => {
    const roles = filledCells(row).map(roleOf);
    const isWider = written.slice(0, index).every((over) => filledCells(over).length < roles.length);
    const isApart = head[head.indexOf(row) - 1]?.cells.join('').trim() === '';
    // Only a sure header is worth dropping several lines for.
    const isNamed = namesWords(row) || (index <= 2 && roles.filter(Boolean).length > 1);
    return isNamed && (isWider || isApart) && isHeader(row, written.slice(index + 1));
  });
  if (named >= 0) return named;
  const afterGap = written
    .slice(0, MAX_ABOVE)
    .findIndex((row, index) => row.line > (written[index - 1]?.line ?? Infinity) + 1);
  const hasDate = written
    .slice(0, Math.max(0, afterGap))
    .some(({ cells }) => /\d{4}-\d\d|\d[./]\d\d?[./]\d\d/.test(cells.join()));
  if (hasDate && !written.slice(afterGap).some(({ cells }) => /\d/.test(cells.join()))) return afterGap;
  const [first, second, third] = written;
  if (!first || !second) return 0;
  const cells = filledCells(first);
  const isSetApart =
    second.line > first.line + 1 && (third?.line === second.line + 1 || cells.length < filledCells(second).length);
  const isLoneHeading = filledCells(second).length === 1 && roleOf(cells[0] ?? '') === 'word';
  const isOverTable =
    !!third && /[\s\d]/.test(cells[0] ?? '') && written.slice(1).every((row) => filledCells(row).length > 1);
  return cells.length === 1 && !isLoneHeading && (isSetApart || isOverTable || cells[0]?.endsWith(':')) ? 1 : 0;
}

/** Whether a row has a heading of the words, and another known one. */
function namesWords(row: Row): boolean {
  const roles = filledCells(row).map(roleInHeader);
  return roles.includes('word') && roles.filter(Boolean).length > 1;
}

function describesWords(role: Role | undefined): boolean {
  return role === 'clue' || role === 'example' || role === 'category' || isLanguage(role);
}

function isHeader(row: Row, body: readonly Row[]): boolean {
  const roles = filledCells(row).map(roleOf);
  const [next] = body;
  if (!next || row.cells.length > MAX_COLUMNS) return false;
  if (roles.length === 1 && shareOf(body, (under) => filledCells(under).length === 1) > 0.5) {
    return roles[0] === 'word' && body.every((under) => filledCells(under).length === 1 || under.cells.length === 1);
  }
  if (namesWords(row)) return true;
  // A list of languages, say, has such names in its next row too.
  if (roles.length > 1 && roles.every(Boolean) && roles.some(describesWords)) return !filledCells(next).every(roleOf);
  const contents = contentsOf(body);
  const isUnlike = contents.every((content, index) => couldHead(row.cells[index]?.trim() ?? '', content, body, index));
  // Beside "Word" a heading may be a short phrase, as "What it means" is.
  const isBesideWord = roles.includes('word') && filledCells(row).every((cell) => cell.split(/\s+/).length <= 3);
  if (!isUnlike && !isBesideWord) return false;
  const headed = (content: Content): boolean =>
    contents.some((one, index) => one === content && row.cells[index]?.trim());
  if (headed('numbers') || (headed('sentences') && body.length > 2)) return true;
  if (shareOf(body, ({ cells }) => cells.length === row.cells.length) <= 0.8) return false;
  if (roles.includes('word') && body.length > 1) return true;
  // One such name may be a word of a run, so the rows under it must look like a table by themselves.
  const isTable = body.length > 1 && contents.filter((content) => content === 'words').length === 1;
  return (
    roles.some(Boolean) &&
    (headed('sentences') || headed('foreign') || (isTable && (headed('repeats') || headed('phrases'))))
  );
}

/** A heading is a known name, or at least unlike the cells under it. */
function couldHead(cell: string, content: Content, body: readonly Row[], index: number): boolean {
  const under = body.map(({ cells }) => cells[index]?.trim().toLowerCase());
  if (cell && under.includes(cell.toLowerCase()) && content === 'repeats') return false;
  if (!cell || roleOf(cell)) return true;
  if (content === 'numbers') return /\p{L}{2}/u.test(cell) && !/\d/.test(cell);
  return cell.split(/\s+/).length <= (content === 'phrases' || content === 'sentences' ? 1 : 3);
}
