/** `failed` is a crash or a kill, `bad` a missing or unknown answer, and `extra` output beyond the move. */
export type TurnFault = 'late' | 'failed' | 'bad' | 'extra';
