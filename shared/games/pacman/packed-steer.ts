/** A steer as bytes: the direction's index and, if it is numbered, `seq` and `at` as big-endian 32-bit integers. */
import { DIRECTIONS } from './maze.ts';
import type { PacmanInput, Steer } from './view.ts';

const SEQ = 1;
const AT = 5;
const NUMBERED_BYTES = 9;

/** Returns nothing for an input that these bytes cannot hold. */
export function packSteer(input: PacmanInput): Uint8Array | undefined {
  if (input.type !== 'steer') return undefined;
  const { direction, seq, at } = input;
  const way = DIRECTIONS.indexOf(direction);
  if (seq === undefined && at === undefined) return Uint8Array.of(way);
  if (!isInt32(seq) || !isInt32(at)) return undefined;
  const bytes = new DataView(new ArrayBuffer(NUMBERED_BYTES));
  bytes.setUint8(0, way);
  bytes.setInt32(SEQ, seq);
  bytes.setInt32(AT, at);
  return new Uint8Array(bytes.buffer);
}

export function unpackSteer(bytes: Uint8Array): Steer | undefined {
  const direction = DIRECTIONS[bytes[0] as number];
  if (direction && bytes.length === 1) return { type: 'steer', direction };
  if (!direction || bytes.length !== NUMBERED_BYTES) return undefined;
  const numbers = new DataView(bytes.buffer, bytes.byteOffset);
  return { type: 'steer', direction, seq: numbers.getInt32(SEQ), at: numbers.getInt32(AT) };
}

function isInt32(value: number | undefined): value is number {
  return value !== undefined && (value | 0) === value;
}
