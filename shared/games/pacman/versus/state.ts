/** The state and tuning of a `versus` match. `node bench/versus.js` measures the balance. */
import type { Player, SeatId } from '../../../game.ts';
import type { RandomState } from '../../../random.ts';
import type { ContinuousMatch } from '../continuous/state.ts';
import type { Rows } from '../maze.ts';
import type { Footprint } from '../view.ts';

export const PACMAN_STEP_MS = 140;
/**
 * By the number of Pacmen, 1 to 4. More Pacmen eat more power pellets and face fewer ghosts each, so the ghosts get
 * slightly faster. A lone Pacman faces all the ghosts, so their sight is shorter. Each target takes about five minutes
 * to reach.
 */
const BALANCE = [
  { ghostStepMs: 139, sight: 3, target: 13_000 },
  { ghostStepMs: 138, sight: 4, target: 15_000 },
  { ghostStepMs: 137, sight: 4, target: 15_000 },
  { ghostStepMs: 136, sight: 4, target: 16_000 },
] as const;
/** A frightened ghost's step takes this many times as long. */
export const FRIGHTENED_SLOWNESS = 2;
export const FRIGHT_MS = 3000;
/** The ghosts see `length` cells of a Pacman's path, ending `lag` steps ago. */
export const TRAIL = { lag: 6, length: 5 };

type Score = {
  readonly seat: SeatId;
  /** Identifies who earned the points, because the seat can change hands. */
  readonly kind: Player['kind'];
  readonly holder?: string;
  readonly points: number;
  /** The points as last seen by the ghosts. */
  readonly known: number;
};

export type VersusMatch = ContinuousMatch & {
  readonly rules: 'versus';
  /** One for each player, in seat order. */
  readonly scores: readonly Score[];
  readonly queue: readonly SeatId[];
  /** The latest steps of each Pacman, oldest first. */
  readonly tracks: Readonly<Record<SeatId, readonly Footprint[]>>;
  /** Each cell as the ghosts last saw it. */
  readonly knownRows: Rows;
  readonly ghostStepMs: number;
  /** How far a ghost sees, in cells. */
  readonly sight: number;
  readonly target: number;
  readonly winner: SeatId | null;
  readonly random: RandomState;
};

export function balanceFor(pacmen: number): (typeof BALANCE)[number] {
  return BALANCE[pacmen - 1] ?? BALANCE[0];
}

export function newScore({ seat, kind, holder }: Player): Score {
  return { seat, kind, ...(holder && { holder }), points: 0, known: 0 };
}
