import { type Registration, register } from '../shared/game.ts';
import { hangmanWith } from '../shared/games/hangman/game.ts';
import { lemmings } from '../shared/games/lemmings/game.ts';
import { pacman } from '../shared/games/pacman/game.ts';
import { wumpus } from '../shared/games/wumpus/game.ts';
import { readLibrary } from './word-lists.ts';

/** The games that Lantern ships. */
export const GAMES: readonly Registration[] = [
  register('pacman', { en: 'Pacman' }, pacman),
  register('wumpus', { en: 'Hunt the Wumpus' }, wumpus),
  register('lemmings', { en: 'Lemmings' }, lemmings),
  register('hangman', { en: 'Hangman' }, hangmanWith(readLibrary())),
];
