import type { BaseLogger } from 'pino';
import type { Clock } from '../clock.ts';
import type { Games } from '../games/catalogue.ts';
import type { Store } from '../store/store.ts';

export type Log = Pick<BaseLogger, 'info' | 'warn' | 'error'>;

/** Hears how long things take. */
export interface Meter {
  woke(lateMs: number, tookMs: number): void;
  stored(tookMs: number): void;
}

/** All that rooms need of the deps, so that tests can run them with no socket and no waiting. */
export interface RoomDeps {
  readonly clock: Clock;
  readonly store: Store;
  readonly games: Games;
  readonly log: Log;
  readonly meter?: Meter;
  /** Names the browser client. */
  readonly build: string;
}
