import type { BaseLogger } from 'pino';
import type { Registration } from '../../shared/game.ts';
import { storageProblem } from './state/storable.ts';

const warnedOf = new WeakSet<Registration>();

/** Warns of a first state that would not survive a restart, once for each game of a server. */
export function warnIfUnstorable(game: Registration, state: unknown, log: Pick<BaseLogger, 'warn'>): void {
  const problem = warnedOf.has(game) ? undefined : storageProblem(state);
  if (!problem) return;
  warnedOf.add(game);
  log.warn({ game: game.id }, `A match of "${game.id}" would not survive a restart: ${problem}`);
}
