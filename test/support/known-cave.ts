import { register } from '../../shared/game.ts';
import { wumpus } from '../../shared/games/wumpus/game.ts';

const placement = { quarry: [11], pit: [13, 16], bats: [17, 20], lusers: [] };
const setup = (options, roster) =>
  wumpus.setup({ ...options, variant: 'classic', sameCave: true }, roster, 1, {
    variant: 'classic',
    rooms: options.rooms,
    start: 1,
    placement,
  });

/** Hunts that all start in room 1, with the wumpus in 11 and the rest far off. */
export const knownCave = register('wumpus', { en: 'Hunt the Wumpus' }, { ...wumpus, setup });
