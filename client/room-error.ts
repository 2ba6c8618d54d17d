import { tidyLine } from '../shared/text.ts';

/** Why a room could not be made, joined or stayed in. */
export class RoomError extends Error {
  override readonly name = 'RoomError';
  /** The code of the server's refusal, such as `no-such-room`, or else `bad-link`, `unreachable` or `left`. */
  readonly code: string;

  constructor(code: string, message: string) {
    super(tidyLine(message));
    this.code = code;
  }
}
