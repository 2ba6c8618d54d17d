/** A program that reads a view as a line of JSON, and writes an input as one. docs/programs.md describes it. */
import type { SeatId } from '../../shared/game.ts';
import type { Json } from '../../shared/json.ts';
import type { Refusal } from '../../shared/refusal.ts';
import type { Program } from './command.ts';
import type { Answer, ProgramFormat, ReportHints } from './format.ts';
import { ProgramPlayer, type RunOptions } from './program-player.ts';
import { excerptOf, type ProgramReport } from './report.ts';

export const DEFAULT_TIMEOUT_MS = 1000;
export const FIRST_TURN_TIMEOUTS = 5;

/** After this many turns in a row with nothing to play, a program is not asked again. A game may wait for it without end. */
const MAX_UNPLAYED_TURNS = 10;

export const JSON_HINTS: ReportHints = {
  validAnswers: 'the game’s inputs',
  unknownAnswerAdvice: 'An answer is one line of JSON, with double quotes.',
};

interface Question {
  readonly turn: number;
  readonly view: unknown;
}

/** The input is wrapped, because null is a valid answer. */
interface Move {
  readonly input: Json;
  readonly text: string;
}

const NO_MOVE: Move = { input: null, text: '' };

const FORMAT: ProgramFormat<Question, Move> = {
  ...JSON_HINTS,
  firstTurnFactor: FIRST_TURN_TIMEOUTS,
  turnNumber: ({ turn }) => turn,
  turnText: ({ view }) => `${JSON.stringify(view)}\n`,
  readAnswer,
  fallbackMove: () => NO_MOVE,
};

function readAnswer(output: string): Answer<Move> | undefined {
  const [line = '', ...rest] = output.trim().split('\n');
  if (!line) return undefined;
  const [text, hasExtra] = [excerptOf(line), rest.length > 0];
  try {
    return { text, hasExtra, move: { input: JSON.parse(line), text } };
  } catch {
    return { text, hasExtra, move: undefined };
  }
}

export class JsonPlayer {
  /** How often it has been asked. */
  turns = 0;
  readonly #player: ProgramPlayer<Question, Move>;
  readonly #timeoutMs: number;
  readonly #onFault: RunOptions['onFault'];
  #refusals = 0;
  #firstRefused: ProgramReport['firstRefused'];
  #latest = { text: '', realTime: false };
  /** Turns in a row with nothing to play, up to the one before the latest. */
  #unplayed = 0;
  #isLatestUnplayed = false;

  constructor(program: Program, seat: SeatId, timeoutMs: number, options: RunOptions) {
    this.#player = new ProgramPlayer(program, FORMAT, seat, options);
    this.#timeoutMs = timeoutMs;
    this.#onFault = options.onFault;
  }

  get report(): ProgramReport {
    const { report } = this.#player;
    return {
      ...report,
      bad: report.bad + this.#refusals,
      ...(this.#firstRefused && { firstRefused: this.#firstRefused }),
      ...(this.isStopped && { stopped: { turn: this.turns, after: MAX_UNPLAYED_TURNS } }),
    };
  }

  get isStopped(): boolean {
    return this.#isLatestUnplayed && this.#unplayed + 1 >= MAX_UNPLAYED_TURNS;
  }

  /** Resolves to null for no input, also if the answer is late, missing or not JSON. */
  async choose(view: unknown, realTime: boolean): Promise<Json> {
    this.#unplayed = this.#isLatestUnplayed ? this.#unplayed + 1 : 0;
    this.#isLatestUnplayed = false;
    const move = await this.#player.choose({ turn: ++this.turns, view }, this.#timeoutMs);
    this.#latest = { text: move.text, realTime };
    if (move === NO_MOVE || (move.input === null && !realTime)) this.#noteUnplayed();
    return move.input;
  }

  /** A game in real time goes on by itself, so there a refusal is only counted. */
  refused({ message }: Pick<Refusal, 'message'>): void {
    this.#refusals++;
    if (!this.#firstRefused) {
      this.#firstRefused = { turn: this.turns, answer: this.#latest.text, reason: message };
      this.#onFault?.(this.report, JSON_HINTS);
    }
    if (!this.#latest.realTime) this.#noteUnplayed();
  }

  end(): void {
    this.#player.end();
  }

  #noteUnplayed(): void {
    this.#isLatestUnplayed = true;
    if (this.isStopped) this.#onFault?.(this.report, JSON_HINTS);
  }
}
