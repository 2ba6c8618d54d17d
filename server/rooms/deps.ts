import type { BaseLogger } from 'pino';
import type { Profile } from '../../shared/profile.ts';
import type { Clock, WakeMeter } from '../clock.ts';
import type { Games } from '../game-catalogue.ts';
import type { Match } from '../matches/state/match.ts';
import type { stepMatch } from '../matches/state/step.ts';
import type { WriteMeter } from '../store/batch-writer.ts';
import type { Store } from '../store/store.ts';
import type { Room } from './state/room.ts';
import type { stepRoom } from './state/step.ts';

export type Log = Pick<BaseLogger, 'info' | 'warn' | 'error'>;

/** Receives timings, for the metrics. */
export interface Meter extends WakeMeter, WriteMeter {}

/** Takes the steps of a room and its matches in their place. Only `lantern dev` has one. */
export interface Supervisor {
  readonly stepRoom: typeof stepRoom;
  /** Given a match that the room has made, it returns the one to run, and how to step it. */
  takeMatch(room: Room, number: number, match: Match): { match: Match; step: typeof stepMatch };
}

/** Everything that rooms depend on. Tests pass a fake clock and store. */
export interface RoomDeps {
  readonly clock: Clock;
  readonly store: Store;
  readonly games: Games;
  readonly log: Log;
  readonly meter?: Meter;
  readonly supervisor?: Supervisor;
  /** Identifies the build of the browser client. */
  readonly build: string;
  /** The levels that a device's profile has solved. It gives nothing if they cannot be read. */
  solvedBy?(device: string): Promise<Profile['solved'] | undefined>;
}
