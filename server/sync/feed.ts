import type { Json } from '../../shared/json.ts';
import { flatten, type StringTable } from '../../shared/patch/positional.ts';
import { Frame, packRun, packValue } from './frame.ts';
import { type CachedView, COVERED } from './view-cache.ts';

/** The sequence of views that some connections share, as frames. */
export class Feed {
  readonly key: string;
  /** Added to the match's tick, for connections that have come from a table that was further on. */
  readonly offset: number;
  /** The patch that the latest `advance` made, if there was a change or a tick. */
  patch: Frame | undefined;
  #view: Json;
  #tick: number;
  #whole: Frame | undefined;
  readonly #words: StringTable = [];

  constructor({ key, view }: CachedView, tick: number, offset = 0) {
    this.key = key;
    this.offset = offset;
    this.#view = view;
    this.#tick = tick + offset;
  }

  /** The tick of its latest frame. A covered feed's stays behind the match's while its view is unchanged. */
  get tick(): number {
    return this.#tick;
  }

  advance(next: CachedView, matchTick: number): Frame | undefined {
    const tick = matchTick + this.offset;
    const before = this.#view;
    const ticks = tick - this.#tick;
    // A tick that changes nothing is still sent, as an empty patch, except to those who must not learn when a table pauses.
    const patch = next.patchFrom(before) ?? (ticks > 0 && this.key !== COVERED ? {} : undefined);
    this.patch = undefined;
    this.#view = next.view;
    if (patch === undefined) return undefined;
    this.#tick = tick;
    this.#whole = undefined;
    this.patch = new Frame({ type: 'patch', tick, patch }, () => packRun(flatten(before, patch, ticks, this.#words)));
    return this.patch;
  }

  /** Send this after the latest patch, because encoding that patch may add to the string table. */
  whole(): Frame {
    const message = { type: 'view', tick: this.#tick, view: this.#view } as const;
    this.#whole ??= new Frame(message, () => packValue({ ...message, words: this.#words }));
    return this.#whole;
  }
}
