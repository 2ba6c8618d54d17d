/** Puts the page's own pieces, and the pellets that they have eaten, ahead of the views. */
import type { SeatId } from '../../../../shared/game.ts';
import type { Cell, Direction, Steer } from '../../../../shared/games/pacman/view.ts';
import { mySeats, type PacmanTable } from '../table.ts';
import { createPelletHider } from './eaten-pellets.ts';
import type { Sample } from './interpolator.ts';
import { OwnPiece } from './own-piece.ts';

export interface Prediction {
  /** The input for a steer that is pressed now. */
  steer(seat: SeatId, direction: Direction): Steer;
  applyTo(sample: Sample, pageTime: number): Sample;
  /** Whether the latest sample had no piece that glides to its place, and no pellet that may yet come back. */
  isSettled(): boolean;
  stop(): void;
}

export function startPrediction(table: PacmanTable): Prediction {
  const pieces = new Map<SeatId, OwnPiece>();
  const withoutEaten = createPelletHider();
  let isTimed = false;
  let isSettled = true;

  const pieceOf = (seat: SeatId): OwnPiece => {
    const piece = pieces.get(seat) ?? new OwnPiece(seat);
    if (!pieces.has(seat)) piece.push(table.view.value);
    pieces.set(seat, piece);
    return piece;
  };

  return {
    steer: (seat, direction) => pieceOf(seat).steer(direction, performance.now()),
    applyTo(sample, pageTime) {
      const mine = mySeats(table).map(({ seat }) => seat);
      isSettled = true;
      if (mine.length === 0) return sample;
      const arrival = table.inputTime?.(pageTime);
      // Match time stands still in a countdown.
      const time = arrival === undefined ? undefined : Math.max(arrival, table.now());
      // Steers are lost just before a pause, and just before and during a reconnection.
      const mayHaveLost = isTimed ? time === undefined : time !== undefined && table.stage.value === 'playing';
      if (mayHaveLost) for (const piece of pieces.values()) piece.dropPending();
      isTimed = time !== undefined;
      const eaters: Cell[] = [];
      const poses = sample.poses.map((late) => {
        if (!mine.includes(late.seat)) return late;
        const piece = pieceOf(late.seat);
        const pose = piece.poseAt(late, pageTime, time);
        if (pose.role === 'pacman' && piece.predicted) eaters.push(piece.predicted);
        if (piece.isCorrecting) isSettled = false;
        return pose;
      });
      const maze = withoutEaten(sample.view.maze, sample.phase === 'playing' ? eaters : [], pageTime);
      if (maze === sample.view.maze) return { ...sample, poses };
      isSettled = false;
      return { ...sample, poses, view: { ...sample.view, maze } };
    },
    isSettled: () => isSettled,
    stop: table.view.subscribe((view) => {
      for (const piece of pieces.values()) piece.push(view);
    }),
  };
}
