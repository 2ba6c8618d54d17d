import {
  type Command,
  clientMessage,
  type Hello,
  type LagQuery,
  problemOf,
  type Signal,
} from '../../../shared/client-messages.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';

/** Clients always send JSON, even if they receive MessagePack: their messages are few and small, and one parser is safer. */
export function readMessage(data: Buffer, isBinary: boolean): Hello | Signal | LagQuery | Command | Refusal {
  if (isBinary) return refuse('not-json');
  let json: unknown;
  try {
    json = JSON.parse(data.toString());
  } catch {
    return refuse('not-json');
  }
  const parsed = clientMessage.safeParse(json);
  return parsed.success ? parsed.data : refuse('bad-message', problemOf(parsed.error));
}
