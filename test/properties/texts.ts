/** Real files, and ways to spoil them. */
import { readFileSync } from 'node:fs';
import { LEVELS } from '../../shared/games/lemmings/levels/built-in.ts';
import { BUILT_IN_MAZES } from '../../shared/games/pacman/mazes/built-in.ts';
import type { Random } from '../../shared/random.ts';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');

export const MAZES = [
  ...['maze1.txt', 'open-edge.txt', 'tiny.lay', 'typed-maze.txt'].map(sample),
  BUILT_IN_MAZES.get('classic').join('\n'),
  '#######\n#PoO.H#\n#######',
  'PoH',
];
export const MAPS = [
  ...['ragged-windows.txt', 'titled-floor-exits.txt'].map(sample),
  ...LEVELS.slice(0, 8).map(({ text }) => text),
];
export const LISTS = [
  'Fruit\r\napple\r\npear\r\n\r\nice cream\r\n',
  'niño, cañón; pingüino',
  'ёлка\nмой дом',
  "l'été\ncœur\ncol·legi",
];

export const ODD_TEXTS = [
  ...[
    '',
    ' ',
    '\t',
    '\n',
    '\r',
    '\r\n',
    '\0',
    '\ufeff',
    '\u2028',
    '\u202e',
    '\u0301',
    '\ud800',
    '\x1b[2J',
    '"',
    ',',
    ':',
  ],
  ...[
    '__proto__',
    'constructor',
    'toString',
    'length',
    '<b>',
    '$&',
    'ß',
    'İ',
    'ﬁ',
    '👩‍👩‍👧',
    '0',
    '-1',
    '1e999',
    '99999999999',
  ],
];

export function anyText(random: Random) {
  const alphabet = random.pick([[...'#.oOPHDE%XI \n\n'], [...'abcdeéñя -\n'], ODD_TEXTS]);
  const character = () => (random.below(30) ? random.pick(alphabet) : String.fromCodePoint(random.below(0x11000)));
  return Array.from({ length: random.below(random.pick([4, 40, 400])) }, character).join('');
}

/** `text` after a few slips of the kinds that hands and editors make. */
export function mutated(text: string, random: Random) {
  const at = random.below(text.length + 1);
  const [head, tail, lines] = [text.slice(0, at), text.slice(at), text.split('\n')];
  const [line, own] = [random.below(lines.length), text[random.below(text.length)] ?? ''];
  const next = random.pick([
    () => head + own + tail.slice(1),
    () => head + random.pick([...'#.oOPHDEI~ ']) + tail.slice(1),
    () => head + random.pick(ODD_TEXTS) + tail,
    () => head + tail.slice(1 + random.below(20)),
    () => head + own.repeat(random.pick([2, 130, 3000])) + tail,
    () => head + tail.replace(/\d+/, random.pick(['0', '1', '-1', '200', '1.5', '9'.repeat(30)])),
    () => random.pick([head, tail, text.toUpperCase(), text.toLowerCase()]),
    () => text.replaceAll(own, () => random.pick(['', '.', own])),
    () => lines.toSpliced(line, 1).join('\n'),
    () => lines.toSpliced(line, 0, random.pick(lines)).join(random.pick(['\n', '\r\n', '\r'])),
  ])();
  return random.below(2) ? next : mutated(next, random);
}
