import { Unpackr } from 'msgpackr/unpack';
import type { Json } from './json.ts';
import { applyPatch } from './patch/patch.ts';
import { type StringTable, unflatten } from './patch/positional.ts';
import type { ServerMessage, ViewMessage } from './protocol.ts';

const unpackr = new Unpackr({ useRecords: false, mapsAsObjects: true });

/** The client's end of one socket: it reads frames of either encoding, and keeps the view up to date. */
export class Receiver {
  view: Json = null;
  tick = 0;
  #words: StringTable = [];

  read(frame: string | Uint8Array): ServerMessage {
    const message: ServerMessage = typeof frame === 'string' ? JSON.parse(frame) : this.#unpack(frame);
    if (message.type === 'view' || message.type === 'patch') {
      this.view = message.type === 'view' ? message.view : applyPatch(this.view, message.patch);
      this.tick = message.tick;
    }
    return message;
  }

  /** A binary patch is a run of values that opens with a number. Any other message is one map. */
  #unpack(frame: Uint8Array): ServerMessage {
    const tokens = unpackr.unpackMultiple(frame) as Json[];
    if (typeof tokens[0] === 'number') {
      const { ticks, patch } = unflatten(this.view, tokens, this.#words);
      return { type: 'patch', tick: this.tick + ticks, patch };
    }
    const { words, ...message } = tokens[0] as ViewMessage & { words?: StringTable };
    if (words) this.#words = words;
    return message;
  }
}
