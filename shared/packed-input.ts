/** An input as a binary frame: one byte for the seat's index in `room.seats`, and then bytes that the game defines. */

/** The first byte is below this, so JSON or MessagePack that is sent in a binary frame by mistake is not taken for an input. */
const MAX_SEATS = 64;
const MAX_FRAME_BYTES = 32;

export interface PackedInput {
  readonly type: 'input';
  readonly seat: number;
  readonly input: Uint8Array;
}

/** Returns nothing for an input that must go as JSON. */
export function packedFrame(seat: number, input: Uint8Array | undefined): Uint8Array<ArrayBuffer> | undefined {
  const frame = input && seat >= 0 && seat < MAX_SEATS ? Uint8Array.of(seat, ...input) : undefined;
  return frame && isPacked(frame) ? frame : undefined;
}

export function readPackedFrame(frame: Uint8Array): PackedInput | undefined {
  return isPacked(frame) ? { type: 'input', seat: frame[0] as number, input: frame.subarray(1) } : undefined;
}

function isPacked(frame: Uint8Array): boolean {
  return frame.length > 1 && frame.length <= MAX_FRAME_BYTES && (frame[0] as number) < MAX_SEATS;
}
