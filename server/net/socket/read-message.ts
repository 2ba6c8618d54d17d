import {
  type Command,
  clientMessage,
  type Hello,
  type LinkMessage,
  problemOf,
  type Signal,
} from '../../../shared/client-messages.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { type PackedInput, readPackedFrame } from '../../../shared/packed-input.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';

/** Packed inputs aside, clients send JSON even if they receive MessagePack: their messages are few, and one parser is safer. */
export function readMessage(
  data: Buffer,
  isBinary: boolean,
): Hello | Signal | LinkMessage | Command | PackedInput | Refusal {
  if (isBinary) return readPackedFrame(data) ?? refuse('not-json');
  const problem = data.length > LIMITS.frameValues && excessIn(data);
  if (problem) return refuse('bad-message', { problem });
  let json: unknown;
  try {
    json = JSON.parse(data.toString());
  } catch {
    return refuse('not-json');
  }
  const parsed = clientMessage.safeParse(json);
  return parsed.success ? parsed.data : refuse('bad-message', problemOf(parsed.error));
}

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

/** Checked before parsing, because the time that parsers and schemas take grows with values and texts, and cannot be cut short. */
function excessIn(json: Buffer): string | undefined {
  let values = 0;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) {
      const start = ++at;
      while (at < json.length && json[at] !== QUOTE) at += json[at] === BACKSLASH ? 2 : 1;
      if (at - start > LIMITS.textBytes) return `a text has at most ${LIMITS.textBytes / 1024} KiB`;
    } else if ((byte === COMMA || byte === BRACKET || byte === BRACE) && ++values > LIMITS.frameValues) {
      return `a message has at most ${LIMITS.frameValues} values`;
    }
  }
  return undefined;
}
