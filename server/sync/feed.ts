import type { Json } from '../../shared/json.ts';
import { flatten, type StringTable } from '../../shared/patch/positional.ts';
import { Frame, packRun, packValue } from './frame.ts';
import { type CachedView, COVERED } from './view-cache.ts';

/** The sequence of views that some connections share, as frames. */
export class Feed {
  readonly key: string;
  /** The patch that the latest `advance` made, if there was a change or a tick. */
  patch: Frame | undefined;
  #view: Json;
  #tick: number;
  #whole: Frame | undefined;
  readonly #words: StringTable = [];

  constructor({ key, view }: CachedView, tick: number) {
    this.key = key;
    this.#view = view;
    this.#tick = tick;
  }

  advance(next: CachedView, tick: number): Frame | undefined {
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
