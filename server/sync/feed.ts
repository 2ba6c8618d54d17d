import type { Json } from '../../shared/json.ts';
import { flatten, type StringTable } from '../../shared/patch/positional.ts';
import { Frame, packRun, packValue } from './frame.ts';
import type { Shot } from './view-cache.ts';

/** The run of views that some connections share, as frames. */
export class Feed {
  readonly key: string;
  /** What led to the view as it stands, unless there was no news. */
  patch: Frame | undefined;
  #view: Json;
  #tick: number;
  #whole: Frame | undefined;
  readonly #words: StringTable = [];

  constructor({ key, view }: Shot, tick: number) {
    this.key = key;
    this.#view = view;
    this.#tick = tick;
  }

  advance(shot: Shot, tick: number): Frame | undefined {
    const before = this.#view;
    const ticks = tick - this.#tick;
    // A tick that changes nothing is still told.
    const patch = shot.patchFrom(before) ?? (ticks > 0 ? {} : undefined);
    this.patch = undefined;
    if (patch === undefined) return undefined;
    this.#view = shot.view;
    this.#tick = tick;
    this.#whole = undefined;
    this.patch = new Frame({ type: 'patch', tick, patch }, () => packRun(flatten(before, patch, ticks, this.#words)));
    return this.patch;
  }

  /** The view as it stands. Send it after the latest patch has gone out, as packing that patch may add words. */
  whole(): Frame {
    const message = { type: 'view', tick: this.#tick, view: this.#view } as const;
    this.#whole ??= new Frame(message, () => packValue({ ...message, words: this.#words }));
    return this.#whole;
  }
}
