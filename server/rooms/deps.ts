import type { BaseLogger } from 'pino';
import type { Profile } from '../../shared/profile.ts';
import type { Clock, WakeMeter } from '../clock.ts';
import type { Games } from '../game-catalogue.ts';
import type { WriteMeter } from '../store/batch-writer.ts';
import type { Store } from '../store/store.ts';

export type Log = Pick<BaseLogger, 'info' | 'warn' | 'error'>;

/** Receives timings, for the metrics. */
export interface Meter extends WakeMeter, WriteMeter {}

/** Everything that rooms depend on. Tests pass a fake clock and store. */
export interface RoomDeps {
  readonly clock: Clock;
  readonly store: Store;
  readonly games: Games;
  readonly log: Log;
  readonly meter?: Meter;
  /** Identifies the build of the browser client. */
  readonly build: string;
  /** The levels that a device's profile has solved. It gives nothing if they cannot be read. */
  solvedBy?(device: string): Promise<Profile['solved'] | undefined>;
}
