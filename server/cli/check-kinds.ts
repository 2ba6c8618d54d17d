/** Telling what kind of file `lantern check` has been given, and describing it. */
import { parseList, readList } from '../../shared/games/hangman/list-file.ts';
import { LANGUAGES, type Language } from '../../shared/games/hangman/view.ts';
import { parseMap } from '../../shared/games/lemmings/map-file.ts';
import { cellsWith, widthOf } from '../../shared/games/pacman/maze.ts';
import { parseMaze } from '../../shared/games/pacman/maze-file.ts';
import { unreachablePellets } from '../../shared/games/pacman/paths.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Refusal } from '../../shared/refusal.ts';
import { parseReplay } from '../../shared/replay/replay-file.ts';
import { tooLarge } from '../files.ts';

export const KINDS = ['maze', 'map', 'words', 'replay'] as const;
export type Kind = (typeof KINDS)[number];

const NAMES: Readonly<Record<Kind, string>> = {
  maze: 'a Pacman maze',
  map: 'a Lemmings map',
  words: 'a word list',
  replay: 'a replay',
};

export function describeFile(text: string, { as, language }: { as?: Kind; language?: Language }): string | Refusal {
  // A replay with something pasted above it is still best judged as a replay.
  const isReplay = as ? as === 'replay' : /\{\s*"/.test(text.slice(0, 500));
  if (!isReplay && Buffer.byteLength(text) > LIMITS.frameBytes) return tooLarge(LIMITS.frameBytes);
  const kind = as ?? (isReplay ? 'replay' : kindOf(text));
  const described = { maze: describeMaze, map: describeMap, words: describeList, replay: describeReplay }[kind](
    text,
    language,
  );
  if (!(described instanceof Refusal)) return `${NAMES[kind]}, ${described}`;
  const guessed = as ? '' : ` (It was read as ${NAMES[kind]}; --as names another kind.)`;
  return new Refusal(described.code, described.details, described.message + guessed);
}

/** A grid that one reader takes is of that kind. One with a fault is told by its looks. */
function kindOf(text: string): Kind {
  // A line of a drawing has several walls or dots, and no word such as a heading in a list has.
  const isDrawn = (line: string): boolean =>
    /[#%~].*[#%~]|^X[^a-z]*X$|\.\.\./.test(line) && !/[^\P{L}oOPHDGIEXx]{2}/u.test(line);
  const walled = text.split(/[\r\n]+/).filter(isDrawn);
  if (walled.length === 0) return 'words';
  if (!(parseMaze(text) instanceof Refusal)) return 'maze';
  const sized = /^\W*\d+[\s,;x×]+\d+\W*$/im.test(text);
  const marks = walled.join('');
  if (sized || marks.split('o').length > 9) return 'maze';
  return parseMap(text) instanceof Refusal && /[%Pp]/.test(marks) ? 'maze' : 'map';
}

function count(number: number, thing: string): string {
  return `${number} ${thing}${number === 1 ? '' : 's'}`;
}

function describeMaze(text: string): string | Refusal {
  const maze = parseMaze(text);
  if (maze instanceof Refusal) return maze;
  const { rows, homes } = maze;
  const holds = [
    count(cellsWith(rows, 'o').length, 'pellet'),
    count(cellsWith(rows, 'O').length, 'power pellet'),
    count(homes.length, 'home'),
  ];
  const stranded = unreachablePellets(rows);
  const [first] = stranded;
  const warning = first
    ? ` Warning: Pacman cannot reach ${count(stranded.length, 'pellet')}, the first at row ${first.row}, column ${first.col}, counting from 0.`
    : '';
  return `${rows.length} × ${widthOf(rows)}, with ${holds.join(', ')}.${warning}`;
}

function describeMap(text: string): string | Refusal {
  const level = parseMap(text);
  if (level instanceof Refusal) return level;
  const { rows, entrance, terms } = level;
  const exits = count(cellsWith(rows, 'O').length, 'exit');
  const named = terms.name ? `named "${terms.name}", ` : '';
  return `${named}${count(rows.length, 'row')} of ${widthOf(rows)}, with ${exits} and the entrance at row ${entrance.row}, column ${entrance.col}, counting from 0.`;
}

function describeReplay(text: string): string | Refusal {
  const replay = parseReplay(text);
  if (replay instanceof Refusal) return replay;
  const { game, length, standings, cut } = replay;
  const players = standings.map(({ name, bot, seat }) => name ?? bot ?? seat).join(', ') || 'nobody';
  const warning = cut ? ' Warning: it reached the limit of size, and jumps from there to the end.' : '';
  return `${count(Math.round(length / 1000), 'second')} of ${game}, played by ${players}.${warning}`;
}

/** With no language given, it names those that the list fits, or else reports on the one that it fits best. */
function describeList(text: string, language?: Language): string | Refusal {
  const faults = (one: Language): number => {
    const list = readList(text, one);
    return list instanceof Refusal ? Infinity : list.entries.filter(({ fault }) => fault).length;
  };
  const ranked = (language ? [language] : LANGUAGES).map((one) => ({ one, faults: faults(one) }));
  const [best] = ranked.toSorted((one, other) => (one.faults === other.faults ? 0 : one.faults - other.faults));
  const words = parseList(text, best?.one ?? 'en');
  if (words instanceof Refusal) return words;
  const fitting = ranked.filter(({ faults }) => faults === 0).map(({ one }) => one);
  return `with ${count(words.length, 'word')}, in letters that fit ${fitting.join(', ')}.`;
}
