/** `lantern check`: detects the kind of a file, and describes it. */
import { decodeText } from '../../shared/decode-text.ts';
import { drawingText } from '../../shared/drawings/file-text.ts';
import { drawnLines } from '../../shared/drawings/lines.ts';
import { HANGMAN_LIMITS } from '../../shared/games/hangman/limits.ts';
import { isJsonList } from '../../shared/games/hangman/list-file.ts';
import { sheetsOf } from '../../shared/games/hangman/sheets-file.ts';
import { parseMap } from '../../shared/games/lemmings/map-file.ts';
import { parseMaze } from '../../shared/games/pacman/maze-file.ts';
import { isWorkbook } from '../../shared/is-workbook.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Refusal } from '../../shared/refusal.ts';
import { parseReplay } from '../../shared/replay/replay-file.ts';
import { tooLarge } from '../files.ts';
import type { Description } from './description.ts';
import { BAD_WORKBOOK } from './drawing-file.ts';
import { describeList, type ListFlags } from './hangman/own-list.ts';
import { describeMap } from './lemmings/maps.ts';
import { describeMaze } from './pacman/mazes.ts';
import { plural } from './plural.ts';

export const FILE_KINDS = ['maze', 'map', 'words', 'replay'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

const NAMES: Readonly<Record<FileKind, string>> = {
  maze: 'a Pacman maze',
  map: 'a Lemmings map',
  words: 'a word list',
  replay: 'a replay',
};

const DESCRIBERS: Readonly<Record<FileKind, (text: string, flags: ListFlags) => string | Description | Refusal>> = {
  maze: describeMaze,
  map: describeMap,
  words: (text, flags) => describeList([{ name: '', text }], flags),
  replay: describeReplay,
};

const MAX_BYTES: Readonly<Record<FileKind, number>> = {
  maze: LIMITS.frameBytes,
  map: LIMITS.frameBytes,
  words: HANGMAN_LIMITS.fileBytes,
  replay: LIMITS.replayFileBytes,
};

export interface CheckFlags extends ListFlags {
  readonly as?: FileKind;
}

export async function describeBytes(bytes: Uint8Array, flags: CheckFlags): Promise<Description | Refusal> {
  if (!isWorkbook(bytes) || flags.as === 'replay') return describeFile(decodeText(bytes), flags, bytes.length);
  const drawing = flags.as === 'words' ? undefined : await drawingText(bytes);
  if (drawing && (flags.as ?? kindOf(drawing.text)) !== 'words') {
    const described = describeFile(drawing.text, flags);
    const notices = drawing.notices.map(({ message }) => message);
    return described instanceof Refusal
      ? described
      : { ...described, notices: [...notices, ...(described.notices ?? [])] };
  }
  if (flags.as && flags.as !== 'words') return BAD_WORKBOOK;
  const sheets = await sheetsOf(bytes);
  return withKind('words', sheets instanceof Refusal ? sheets : describeList(sheets, flags), false);
}

export function describeFile(text: string, flags: CheckFlags, bytes = Buffer.byteLength(text)): Description | Refusal {
  const kind = flags.as ?? kindOfText(text);
  if (bytes > MAX_BYTES[kind]) return tooLarge(MAX_BYTES[kind]);
  return withKind(kind, DESCRIBERS[kind](text, flags), !flags.as);
}

function withKind(
  kind: FileKind,
  described: string | Description | Refusal,
  isGuessed: boolean,
): Description | Refusal {
  if (described instanceof Refusal) {
    const guessed = isGuessed ? ` (It was read as ${NAMES[kind]}; --as names another kind.)` : '';
    return new Refusal(described.code, described.details, described.message + guessed);
  }
  const description = typeof described === 'string' ? { summary: described } : described;
  return { ...description, summary: `${NAMES[kind]}, ${description.summary}` };
}

/** What a file seems meant to be. It may still be refused as that, and whatever is nothing else counts as words. */
export function kindOfFile(name: string, bytes: Uint8Array): FileKind {
  return /\.xlsx$/i.test(name) || isWorkbook(bytes) ? 'words' : kindOfText(decodeText(bytes));
}

function kindOfText(text: string): FileKind {
  const isList = !/^\s*\{.*"(lantern|changes)"\s*:/s.test(text.slice(0, 2000)) && isJsonList(text);
  // Look past the first line, so that a replay with text pasted above it gets a replay's error message.
  if (!isList && /\{\s*"/.test(text.slice(0, 500))) return 'replay';
  // Only a dictionary is this long.
  return text.length > LIMITS.frameBytes ? 'words' : kindOf(text);
}

/** A grid that parses as a maze is a maze. Otherwise the kind is guessed from the characters in it. */
function kindOf(text: string): FileKind {
  // A grid's row has several walls or dots and no words, which tells it from a heading in a word list.
  const isDrawn = (line: string): boolean =>
    /[#%~].*[#%~]|^X[^a-z]*X$|\.\.\./.test(line) && !/[^\P{L}oOPHDGIEXx]{2}/u.test(line);
  const walled = drawnLines(text)
    .map((line) => line.text)
    .filter(isDrawn);
  if (walled.length === 0) return 'words';
  if (!(parseMaze(text) instanceof Refusal)) return 'maze';
  const sized = /^\W*\d+[\s,;x×]+\d+\W*$/im.test(text);
  const marks = walled.join('');
  if (sized || marks.split('o').length > 9) return 'maze';
  return parseMap(text) instanceof Refusal && /[%Pp]/.test(marks) ? 'maze' : 'map';
}

function describeReplay(text: string): string | Refusal {
  const replay = parseReplay(text);
  if (replay instanceof Refusal) return replay;
  const { game, length, standings, cut } = replay;
  const players = standings.map(({ name, bot, seat }) => name ?? bot ?? seat).join(', ') || 'nobody';
  const warning = cut ? ' Warning: it reached the limit of size, and jumps from there to the end.' : '';
  return `${plural(Math.round(length / 1000), 'second')} of ${game}, played by ${players}.${warning}`;
}
