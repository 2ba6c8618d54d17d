import { Unpackr } from 'msgpackr/unpack';
import type { Json } from './json.ts';
import { applyPatch } from './patch/patch.ts';
import { type StringTable, unflatten } from './patch/positional.ts';
import { applyRoomPatch } from './patch/room-patch.ts';
import type { RoomMessage, ServerMessage, ViewMessage, WireMessage } from './protocol.ts';

const unpackr = new Unpackr({ useRecords: false, mapsAsObjects: true });

/** Decodes the frames of one socket, in either encoding, and applies the patches to the view and the room. */
export class Receiver {
  view: Json = null;
  tick = 0;
  #room: RoomMessage | undefined;
  #words: StringTable = [];

  /** A room patch is returned as the whole `room` that results. */
  read(frame: string | Uint8Array): ServerMessage {
    const sent: WireMessage = typeof frame === 'string' ? JSON.parse(frame) : this.#unpack(frame);
    const message = sent.type === 'room-patch' ? applyRoomPatch(this.#room as RoomMessage, sent) : sent;
    if (message.type === 'room') this.#room = message;
    if (message.type === 'view' || message.type === 'patch') {
      this.view = message.type === 'view' ? message.view : applyPatch(this.view, message.patch);
      this.tick = message.tick;
    }
    return message;
  }

  /** A binary patch is a run of values that opens with a number. Any other message is one map. */
  #unpack(frame: Uint8Array): WireMessage {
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
