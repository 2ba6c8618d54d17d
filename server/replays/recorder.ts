import { LIMITS } from '../../shared/limits.ts';
import type { CastMember, Moment } from '../../shared/replay/replay.ts';
import type { Reeled } from '../rooms/checkpoint.ts';
import { type Take, take } from '../rooms/footage.ts';
import type { Context, Match, Room } from '../rooms/state/room.ts';
import type { Footage } from '../store/store.ts';
import type { Scene } from '../sync/view-cache.ts';
import { castOf, replayId, scoresOf, summaryOf } from './summary.ts';

export const NOTHING_REELED: Reeled = { parts: 0, bytes: 0 };

/** The next part of a replay, and what to do once the store has it. */
export interface Cutting {
  readonly footage: Footage | undefined;
  readonly reeled: Reeled;
  stored(): void;
}

/** The replay of one match while it is being played. It holds only the changes that are not yet stored. */
export class Reel {
  readonly id: string;
  /** Which of the room's matches it is. */
  readonly number: number;
  #reeled: Reeled;
  #last: Moment | undefined;
  readonly #unstored: string[] = [];
  #cast: { readonly of: Room; readonly members: readonly CastMember[] } | undefined;

  constructor(room: Room, reeled: Reeled) {
    this.id = replayId(room);
    this.number = room.matches;
    this.#reeled = reeled;
  }

  /** What this scene would add. Past the limit of size, only the last scene adds anything. */
  take(room: Room, match: Match, scene: Scene): Take | undefined {
    if (this.#isFull() && !match.standings) return undefined;
    const cast = this.#cast;
    const same = cast?.of.seats === room.seats && cast.of.members === room.members;
    this.#cast = same ? cast : { of: room, members: castOf(room) };
    return take(this.#last, scene, this.#cast.members, match.now);
  }

  add({ moment, change }: Take): void {
    this.#last = moment;
    if (change) this.#unstored.push(change);
  }

  /** Changes nothing yet, so a write that fails leaves no trace, and the next one takes the place of its part. */
  cut(room: Room, match: Match, last: Take | undefined, context: Context): Cutting {
    const count = this.#unstored.length;
    const changes = (last?.change ? [...this.#unstored, last.change] : this.#unstored).join();
    const { parts, bytes } = this.#reeled;
    const reeled = changes ? { parts: parts + 1, bytes: bytes + changes.length } : this.#reeled;
    const summary = match.standings && summaryOf(room, match, this.#isFull(), context);
    const ending = summary ? { summary, scores: scoresOf(room, match, summary, context.games) } : undefined;
    return {
      footage: changes || ending ? { match: this.id, part: parts, changes, bytes: reeled.bytes, ending } : undefined,
      reeled,
      stored: () => {
        this.#reeled = reeled;
        this.#unstored.splice(0, count);
        if (last) this.#last = last.moment;
      },
    };
  }

  #isFull(): boolean {
    return this.#reeled.bytes > LIMITS.replayBytes;
  }
}
