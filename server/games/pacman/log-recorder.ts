import type { SeatId } from '../../../shared/game.ts';
import {
  LOG_LIMITS,
  type LoggedProgram,
  type LoggedTurn,
  type ProgramLog,
} from '../../../shared/replay/program-log.ts';
import type { ProgramTurn } from '../../programs/program-player.ts';
import { endOf } from '../../programs/stderr.ts';
import type { ReplayRecorder } from '../../replays/recorder.ts';
import type { Death } from './deaths.ts';

/** Gathers the program log of a headless match, beside the recorder of its views. */
export class LogRecorder {
  readonly #views: Pick<ReplayRecorder, 'length' | 'isCut'>;
  readonly #seats = new Map<SeatId, { readonly turns: LoggedTurn[]; input: readonly string[] }>();
  /** The replay's change for each turn. */
  readonly #changes = new Map<number, number>();
  #bytes = 0;

  constructor(views: Pick<ReplayRecorder, 'length' | 'isCut'>) {
    this.#views = views;
  }

  /** Call it before the turn is played, while the latest view is the one that the program read. */
  add({ seat, turn, input, output, stderr, fault }: ProgramTurn): void {
    const own = this.#seats.get(seat) ?? { turns: [], input: [] };
    this.#seats.set(seat, own);
    if (this.#views.isCut) return;
    const change = this.#views.length - 1;
    this.#changes.set(turn, change);
    if (this.#bytes > LOG_LIMITS.bytes) return;

    const lines = input.split('\n');
    const logged: LoggedTurn = {
      turn,
      change,
      lines: lines.length,
      changed: [...lines.entries()].filter(([index, line]) => line !== own.input[index]),
      output: output.slice(0, LOG_LIMITS.text),
      stderr: endOf(stderr, LOG_LIMITS.text) || undefined,
      fault,
    };
    own.turns.push(logged);
    own.input = lines;
    this.#bytes += Buffer.byteLength(JSON.stringify(logged));
  }

  /** Undefined if no program played. */
  finish(seats: readonly Pick<LoggedProgram, 'seat'>[], deaths: readonly Death[]): ProgramLog | undefined {
    if (this.#seats.size === 0) return undefined;
    return {
      programs: seats.flatMap(({ seat }) => {
        const turns = this.#seats.get(seat)?.turns;
        return turns ? { seat, turns } : [];
      }),
      deaths: deaths.flatMap((death) => {
        const change = this.#changes.get(death.turn);
        return change === undefined ? [] : { ...death, change };
      }),
    };
  }
}
