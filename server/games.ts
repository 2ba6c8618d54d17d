import { type Registration, register } from '../shared/game.ts';
import { pacman } from '../shared/games/pacman/game.ts';

/** The games that Lantern ships. */
export const GAMES: readonly Registration[] = [register('pacman', pacman)];
