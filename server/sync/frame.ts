import { Packr } from 'msgpackr';
import type { Json } from '../../shared/json.ts';
import type { WireMessage } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';

const packr = new Packr({ useRecords: false, variableMapSize: true });

/** An outgoing message. Each encoding is made at most once, however many connections it is sent to. */
export class Frame {
  readonly message: WireMessage;
  readonly #pack: (() => Buffer) | undefined;
  #json: Buffer | undefined;
  #binary: Buffer | undefined;

  /** `pack` makes the binary form, if that is not the message as MessagePack. */
  constructor(message: WireMessage, pack?: () => Buffer) {
    this.message = message;
    this.#pack = pack;
  }

  get json(): Buffer {
    this.#json ??= Buffer.from(JSON.stringify(this.message));
    return this.#json;
  }

  get binary(): Buffer {
    this.#binary ??= this.#pack?.() ?? packValue(this.message);
    return this.#binary;
  }
}

export function errorFrame({ code, message, details }: Refusal): Frame {
  return new Frame({ type: 'error', code, message, details });
}

export function packValue(value: object): Buffer {
  return packr.pack(value);
}

/** The values one after another: a MessagePack array without its header, since the frame has a length already. */
export function packRun(values: readonly Json[]): Buffer {
  const header = values.length < 16 ? 1 : values.length < 2 ** 16 ? 3 : 5;
  return packValue(values).subarray(header);
}
