/**
 * Client-side prediction. The page's own piece is drawn at the match time at which a key that is pressed now reaches the server,
 * so a turn is taken where the player saw it. The other actors are drawn from views, and so a little in the past.
 */
import type { MatchTime, SeatId } from '../../../../shared/game.ts';
import { nextStepAt, OPPOSITE, predictSteps } from '../../../../shared/games/pacman/prediction.ts';
import type { Actor, AnyView, Cell, ContinuousActor, Direction, Steer } from '../../../../shared/games/pacman/view.ts';
import { SentSteers } from '../input/sent-steers.ts';
import { deathIn, type Pose, poseBetween } from './motion.ts';
import { progressOf } from './timeline.ts';

/** A correction shrinks to about a third in this time. */
const CORRECTION_MS = 70;
/** A piece that is further than this from its place, in cells, has respawned or gone through a tunnel, and jumps. */
const MAX_CORRECTION = 4;
/** In cells. A smaller correction cannot be seen. */
const MIN_CORRECTION = 0.005;
/** A steer counts as pressed at the frame that was on screen, but no longer ago than this. */
const MAX_FRAME_MS = 20;
/** With no frame for this long the board is not shown, as on a phone that is only a controller. */
const UNSEEN_MS = 500;

export class OwnPiece {
  /** Where the latest frame's prediction was, without the correction. */
  predicted: Cell | undefined;
  readonly #seat: SeatId;
  readonly #sent = new SentSteers();
  #view: AnyView | undefined;
  #actor: Actor | undefined;
  /** The actor's cell before its latest step, and when that step began. */
  #before: { cell: Cell; at: MatchTime } | undefined;
  /** The latest frame. `target` is without the correction, and `time` is the match time that it stood for. */
  #drawn: { target: Cell; pageTime: number; time?: MatchTime } | undefined;
  #correction: Cell = { row: 0, col: 0 };

  constructor(seat: SeatId) {
    this.#seat = seat;
  }

  push(view: AnyView): void {
    const actor = view.actors.find(({ seat }) => seat === this.#seat);
    const [was, wasDue] = [this.#actor, this.#view && this.#actor && nextStepAt(this.#view, this.#actor)];
    if (!actor || wasDue !== nextStepAt(view, actor)) {
      this.#before = was && { cell: was, at: wasDue ?? 0 };
      if (!actor || (was && isPlaced(view, actor))) this.#sent.dropPending();
    }
    this.#sent.acknowledge(actor?.ack);
    [this.#view, this.#actor] = [view, actor];
  }

  get isCorrecting(): boolean {
    return Math.hypot(this.#correction.row, this.#correction.col) > MIN_CORRECTION;
  }

  dropPending(): void {
    this.#sent.dropPending();
  }

  /** Notes a steer, and returns the input for it. */
  steer(direction: Direction, pageTime: number): Steer {
    const { time, pageTime: drawnAt = -Infinity } = this.#drawn ?? {};
    const since = pageTime - drawnAt;
    const at = time === undefined || since > UNSEEN_MS ? 0 : Math.floor(time + Math.max(0, since - MAX_FRAME_MS)) + 1;
    return { type: 'steer', ...this.#sent.add(direction, at) };
  }

  /** `late` is the pose that the views alone give. It is used while there is nothing to predict, such as after a catch. */
  poseAt<Shown extends Pose>(late: Shown, pageTime: number, arrival: MatchTime | undefined): Shown {
    const [view, actor, last] = [this.#view, this.#actor, this.#drawn];
    const time = view && 'waits' in view ? undefined : arrival;
    const predicted = view && actor && time !== undefined ? this.#predict(view, actor, time) : undefined;
    this.predicted = predicted;
    const target = predicted ?? late;
    const elapsed = Math.max(0, pageTime - (last?.pageTime ?? -Infinity));
    const kept = Math.exp(-elapsed / CORRECTION_MS);
    let [row, col] = [kept * this.#correction.row, kept * this.#correction.col];
    if (last && view && actor) {
      const [rows, cols] = [last.target.row - target.row, last.target.col - target.col];
      const jump = Math.abs(rows) + Math.abs(cols);
      if (jump > MAX_CORRECTION) [row, col] = [0, 0];
      else if (jump > furthestIn(elapsed, view, actor)) [row, col] = [row + rows, col + cols];
    }
    this.#correction = { row, col };
    this.#drawn = { target, pageTime, time };
    return { ...late, ...target, row: target.row + row, col: target.col + col };
  }

  #predict(view: AnyView, actor: Actor, time: MatchTime): Pose | undefined {
    // In `arcade` the server steers an eaten ghost home.
    if ('level' in view && (actor as ContinuousActor).state === 'eyes') return undefined;
    const { steering } = this.#sent;
    const predicted = predictSteps(view, actor, steering, time).at(-1);
    if (!predicted && isPlaced(view, actor)) return undefined;
    const { cell = actor, at = 0 } = this.#before ?? {};
    const step = predicted ?? { from: cell, to: actor, start: at, end: nextStepAt(view, actor) };
    const pose = poseBetween(step.from, step.to, progressOf(step, time), view.maze);
    // A piece can turn round only in the middle of a cell, but faces that way at once.
    const wish = steering.held?.at(-1)?.direction;
    return wish === OPPOSITE[pose.direction] ? { ...pose, direction: wish } : pose;
  }
}

/** Whether the actor has been put on its cell, and has not moved since. The server has then forgotten its steers. */
function isPlaced(view: AnyView, actor: Actor): boolean {
  return 'rules' in view ? (actor as ContinuousActor).step === 0 : deathIn(view) !== undefined;
}

/** In cells. It allows for a clock that is adjusting, and for a step that is quicker than the last. */
function furthestIn(ms: number, view: AnyView, actor: Actor): number {
  const step = 'rules' in view ? Math.min((actor as ContinuousActor).step || Infinity, 100) : view.step;
  return (1.3 * ms) / step + 0.02;
}
