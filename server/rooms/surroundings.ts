import type { BaseLogger } from 'pino';
import type { Store } from '../store/store.ts';
import type { Clock } from './clock.ts';
import type { Games } from './games.ts';

export type Log = Pick<BaseLogger, 'info' | 'warn' | 'error'>;

/** All that rooms need of the world, so that tests can run them with no socket and no waiting. */
export interface Surroundings {
  readonly clock: Clock;
  readonly store: Store;
  readonly games: Games;
  readonly log: Log;
  /** Names the browser client. */
  readonly build: string;
}
