import type { SeatId } from '../../shared/game.ts';

/** How a game's turns and moves are written as text for an outside program. */
export interface ProgramFormat<View, Move> extends ReportHints {
  /** The first turn's timeout is multiplied by this, to give the program time to start. */
  readonly firstTurnFactor: number;
  /** The turn's number, for reports and the names of trace files. */
  turnNumber(view: View): number;
  /** The text that is written to the program's standard input. */
  turnText(view: View, seat: SeatId): string;
  /** Returns undefined if the output holds no answer. */
  readAnswer(output: string): Answer<Move> | undefined;
  /** The move that is played when the answer is late, missing or unknown. */
  fallbackMove(view: View, seat: SeatId): Move;
}

export interface Answer<Move> {
  readonly text: string;
  /** Undefined if `text` names no move. */
  readonly move: Move | undefined;
  /** Whether the output holds more than the answer. */
  readonly hasExtra: boolean;
}

/** What a report tells the author of a program that gave an unknown answer. */
export interface ReportHints {
  /** Completes "…, which is none of". */
  readonly validAnswers: string;
  readonly unknownAnswerAdvice: string;
}
