import { LIMITS } from '../../shared/limits.ts';
import { diff } from '../../shared/patch/diff.ts';
import type { Patch } from '../../shared/patch/patch.ts';
import type { Change, Moment } from '../../shared/replay/replay.ts';
import type { Match } from '../matches/state/match.ts';
import type { CachedView, ViewCache } from '../sync/view-cache.ts';

/** How much of a replay is in the store. */
export interface RecordingProgress {
  readonly parts: number;
  readonly bytes: number;
}

export interface NextChunk {
  readonly part: number;
  /** The entries that are not stored, joined by commas. It is empty if there are none. */
  readonly changes: string;
  /** The progress once this chunk is stored. */
  readonly progress: RecordingProgress;
  onStored(): void;
}

/** Records the views of one match, live or headless, as the entries of its replay. It keeps those that are not stored. */
export class ReplayRecorder {
  /** Whether the limit of size has made it leave something out. */
  isCut: boolean;
  #progress: RecordingProgress;
  /** Each is a `Change` as JSON, which takes less memory than the objects. */
  readonly #entries: string[] = [];
  #entryBytes = 0;
  #storedEntries = 0;
  #last: Moment | undefined;

  constructor(progress: RecordingProgress = { parts: 0, bytes: 0 }) {
    this.#progress = progress;
    this.isCut = progress.bytes > LIMITS.replayBytes;
  }

  /** The number of entries that have been added, stored or not. */
  get length(): number {
    return this.#storedEntries + this.#entries.length;
  }

  /** Adds an entry if anything visible has changed. Past the limit of size, only the end of the match is added. */
  add({ now, lineup: { cast }, result }: Match, views: Pick<ViewCache, 'withSecrets' | 'forSeats'>): void {
    if (!result && this.#progress.bytes + this.#entryBytes > LIMITS.replayBytes) {
      this.isCut = true;
      return;
    }
    const [full, open] = [views.withSecrets(), views.forSeats([])];
    const moment = { view: full.view, open: open === full ? null : open.view, cast };
    const patch: Patch | undefined = this.#last ? patchFrom(this.#last, moment, full, open) : [moment];
    if (patch !== undefined) {
      const entry = JSON.stringify([now, patch] satisfies Change);
      this.#entries.push(entry);
      this.#entryBytes += entry.length;
    }
    this.#last = moment;
  }

  /** Drops the entries after the first `length`, which must not have been stored. */
  truncate(length: number): void {
    if (length === this.length) return;
    this.#remove(length - this.#storedEntries, Infinity);
    this.#last = undefined;
  }

  /** Nothing changes until `onStored` is called, so after a failed write the next chunk has the same number. */
  nextChunk(): NextChunk {
    const count = this.#entries.length;
    const changes = this.#entries.join();
    const { parts, bytes } = this.#progress;
    const progress = changes ? { parts: parts + 1, bytes: bytes + changes.length } : this.#progress;
    const onStored = (): void => {
      this.#progress = progress;
      this.#storedEntries += count;
      this.#remove(0, count);
    };
    return { part: parts, changes, progress, onStored };
  }

  /** The entries that are not stored. For a headless match that is all of them. */
  get entries(): readonly string[] {
    return this.#entries;
  }

  #remove(start: number, count: number): void {
    for (const entry of this.#entries.splice(start, count)) this.#entryBytes -= entry.length;
  }
}

/** It diffs through the cached views, so that the clients' feeds can reuse the result. */
function patchFrom(before: Moment, after: Moment, full: CachedView, open: CachedView): Patch | undefined {
  const view = full.patchFrom(before.view);
  const openView = open === full ? diff(before.open, null) : open.patchFrom(before.open);
  const cast = diff(before.cast, after.cast);
  if (view === undefined && openView === undefined && cast === undefined) return undefined;
  // JSON leaves out the fields that are undefined.
  return { view, open: openView, cast } as Patch;
}
