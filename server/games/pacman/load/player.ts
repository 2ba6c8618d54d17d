import { DIRECTIONS, pacmanStep, sameCell } from '../../../../shared/games/pacman/maze.ts';
import type { Direction, PacmanView } from '../../../../shared/games/pacman/view.ts';
import type { Random } from '../../../../shared/random.ts';
import type { LoadStats } from './stats.ts';

export const TICK_MS = 125;
const STEER_MS = 500;

/** The part of the view that a load test reads. */
export type LoadView = Pick<PacmanView, 'turn' | 'lives' | 'maze' | 'actors'>;

/** A simulated player that steers twice a second and times the ticks it receives. It is independent of the transport. */
export class LoadPlayer {
  view: LoadView | undefined;
  readonly #index: number;
  readonly #stats: LoadStats;
  readonly #random: Random;
  readonly #send: (direction: Direction) => void;
  #walls: LoadView['maze'] | undefined;
  #timer: NodeJS.Timeout;
  /** Undefined when the next tick is not due one period later: in a countdown, or after a death. */
  #tickedAt: number | undefined;
  #turning: { readonly direction: Direction; readonly at: number } | undefined;

  /** `index` is the position of this player's actor in `view.actors`. */
  constructor(index: number, stats: LoadStats, random: Random, send: (direction: Direction) => void) {
    this.#index = index;
    this.#stats = stats;
    this.#random = random;
    this.#send = send;
    this.#timer = setTimeout(() => {
      this.#timer = setInterval(() => this.#steer(), STEER_MS);
    }, random.below(STEER_MS));
  }

  observe(view: LoadView): void {
    const before = this.view;
    const now = performance.now();
    this.view = view;
    if (view.turn === before?.turn) return;
    if (view.turn !== (before?.turn ?? -1) + 1) {
      this.#tickedAt = undefined;
      return;
    }
    this.#stats.ticks++;
    if (this.#tickedAt !== undefined) this.#stats.lateness.push(Math.max(0, now - this.#tickedAt - TICK_MS));
    const died = view.lives !== before?.lives;
    this.#tickedAt = died ? undefined : now;
    if (!died && this.#turning?.direction !== view.actors[this.#index]?.direction) return;
    if (!died && this.#turning) this.#stats.delays.push(now - this.#turning.at);
    this.#turning = undefined;
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** Picks an open direction. Steering into walls would leave actors still, and make patches unrealistically small. */
  #steer(): void {
    const actor = this.view?.actors[this.#index];
    // Walls never change, so the first view's maze is kept.
    this.#walls ??= this.view?.maze;
    const maze = this.#walls;
    const open = actor && maze ? DIRECTIONS.filter((way) => !sameCell(pacmanStep(maze, actor, way), actor)) : [];
    const direction = this.#random.pick(open.length > 0 ? open : DIRECTIONS);
    const timed = direction !== actor?.direction && this.#tickedAt !== undefined;
    this.#turning = timed ? { direction, at: performance.now() } : undefined;
    this.#send(direction);
  }
}
