import { type Registration, register } from '../../shared/game.ts';
import { hangmanWith } from '../../shared/games/hangman/game.ts';
import { lemmings } from '../../shared/games/lemmings/game.ts';
import { pacman } from '../../shared/games/pacman/game.ts';
import { wumpus } from '../../shared/games/wumpus/game.ts';
import { readLibrary } from './hangman/word-lists.ts';

const WORDS = readLibrary();

/** The games that Lantern ships. */
export const GAMES: readonly Registration[] = [
  register('pacman', { en: 'Pacman', ru: 'Пакман' }, pacman),
  register(
    'wumpus',
    {
      en: 'Hunt the Wumpus',
      es: 'Caza al Wumpus',
      ca: 'Caça el Wumpus',
      fr: 'Chasse au Wumpus',
      pt: 'Caça ao Wumpus',
      ru: 'Охота на Вампуса',
    },
    wumpus,
  ),
  register('lemmings', { en: 'Lemmings', ru: 'Лемминги' }, lemmings),
  register(
    'hangman',
    { en: 'Hangman', es: 'Ahorcado', ca: 'Penjat', fr: 'Pendu', pt: 'Forca', ru: 'Виселица' },
    hangmanWith(WORDS),
  ),
];

/** A server reads them as it starts, so that a bad file is reported then, and no room waits for one. */
export function readAllWords(): void {
  for (const categories of Object.values(WORDS)) Object.values(categories);
}
