import { DIRECTIONS, pacmanStep, sameCell } from '../../../../shared/games/pacman/maze.ts';
import type { Direction, PacmanView } from '../../../../shared/games/pacman/view.ts';
import type { Random } from '../../../../shared/random.ts';
import type { Tally } from './tally.ts';

export const TICK_MS = 125;
const STEER_MS = 500;

/** As much of a match as a player of the load needs. */
export type Sight = Pick<PacmanView, 'turn' | 'lives' | 'maze' | 'actors'>;

/** Someone who steers twice a second and times what they see, whatever server they are connected to. */
export class Player {
  /** The latest that it saw. */
  sight: Sight | undefined;
  readonly #place: number;
  readonly #tally: Tally;
  readonly #random: Random;
  readonly #send: (direction: Direction) => void;
  #walls: Sight['maze'] | undefined;
  #timer: NodeJS.Timeout;
  /** None while the next tick is not due on the beat: in a countdown, or after a death. */
  #tickedAt: number | undefined;
  #turning: { readonly direction: Direction; readonly at: number } | undefined;

  /** `place` is its actor's in the view. */
  constructor(place: number, tally: Tally, random: Random, send: (direction: Direction) => void) {
    this.#place = place;
    this.#tally = tally;
    this.#random = random;
    this.#send = send;
    this.#timer = setTimeout(() => {
      this.#timer = setInterval(() => this.#steer(), STEER_MS);
    }, random.below(STEER_MS));
  }

  see(sight: Sight): void {
    const before = this.sight;
    const now = performance.now();
    this.sight = sight;
    if (sight.turn === before?.turn) return;
    if (sight.turn !== (before?.turn ?? -1) + 1) {
      this.#tickedAt = undefined;
      return;
    }
    this.#tally.ticks++;
    if (this.#tickedAt !== undefined) this.#tally.lateness.push(Math.max(0, now - this.#tickedAt - TICK_MS));
    const died = sight.lives !== before?.lives;
    this.#tickedAt = died ? undefined : now;
    if (!died && this.#turning?.direction !== sight.actors[this.#place]?.direction) return;
    if (!died && this.#turning) this.#tally.delays.push(now - this.#turning.at);
    this.#turning = undefined;
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** Down any open way. Keys pressed blindly would leave actors standing still, which is cheap to send. */
  #steer(): void {
    const actor = this.sight?.actors[this.#place];
    // Walls never change, so the first sight of them will do.
    this.#walls ??= this.sight?.maze;
    const maze = this.#walls;
    const open = actor && maze ? DIRECTIONS.filter((way) => !sameCell(pacmanStep(maze, actor, way), actor)) : [];
    const direction = this.#random.pick(open.length > 0 ? open : DIRECTIONS);
    const timed = direction !== actor?.direction && this.#tickedAt !== undefined;
    this.#turning = timed ? { direction, at: performance.now() } : undefined;
    this.#send(direction);
  }
}
