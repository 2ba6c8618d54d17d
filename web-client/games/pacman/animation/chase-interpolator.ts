/** The interpolator for `arcade` and `versus`, in which each actor moves on its own schedule. Times are in ms. */
import type { SeatId } from '../../../../shared/game.ts';
import {
  BLINK_MS,
  type Cell,
  type ContinuousActor,
  type ContinuousView,
} from '../../../../shared/games/pacman/view.ts';
import { type Effect, POINTS_MS } from './effects.ts';
import { actorPose, type Interpolator } from './interpolator.ts';
import { deathIn, poseBetween } from './motion.ts';
import { progressOf, type Span, scheduleAfter } from './timeline.ts';

interface Segment extends Span {
  readonly from: Cell;
  readonly to: ContinuousActor;
}

export const DYING_MS = 750;
/** A view arrives as a step begins. Eaten pellets are removed this much later, when Pacman reaches them. */
const BITE_MS = 100;

export function chaseInterpolator(first: ContinuousView, start: number): Interpolator<ContinuousView> {
  let latest = first;
  let tracks = new Map<SeatId, Segment[]>(first.actors.map((actor) => [actor.seat, [standing(actor, start)]]));
  let views = [{ view: first, start }];
  let dyingEnds = 0;

  return {
    push(view, now) {
      const isNewTurn = view.turn !== latest.turn;
      // In `arcade` a death freezes every actor. They return to their starts afterwards, if a life is left.
      if (isNewTurn && view.rules === 'arcade' && deathIn(view)) dyingEnds = view.result ? Infinity : now + DYING_MS;
      const due = Math.max(now, dyingEnds);
      const extend = (actor: ContinuousActor): Segment[] =>
        appendSegment(fromNow(tracks.get(actor.seat) ?? [], now), actor, due);
      tracks = new Map(view.actors.map((actor) => [actor.seat, extend(actor)]));
      views = [...fromNow(views, now), { view, start: now + BITE_MS }];
      latest = view;
      return isNewTurn ? effectsIn(view, now) : [];
    },
    sampleAt(now) {
      const { actors, maze, frightEnds } = latest;
      const poses = actors.map(({ seat, role, state }) => {
        const segment = currentIn(tracks.get(seat) as Segment[], now);
        return actorPose(poseBetween(segment.from, segment.to, progressOf(segment, now), maze), role, state);
      });
      const arcade = latest.rules === 'arcade' ? latest : null;
      const ready = arcade && arcade.turn > 1 && actors.every(({ step }) => step === 0);
      return {
        view: currentIn(views, now).view,
        poses,
        phase: now < dyingEnds || arcade?.result ? 'dying' : ready ? 'ready' : 'playing',
        warning: frightEnds - latest.now <= BLINK_MS,
      };
    },
    isSettledAt: (now) =>
      views.every(({ start }) => start <= now) &&
      // After the last death the actors stay frozen.
      [...tracks.values()].flat().every(({ end }) => end <= now || !Number.isFinite(end)),
  };
}

function standing(actor: ContinuousActor, now: number): Segment {
  return { from: actor, to: actor, start: now, end: now };
}

function appendSegment(track: Segment[], actor: ContinuousActor, now: number): Segment[] {
  const last = track.at(-1);
  if (!last) return [standing(actor, now)];
  if (last.to.movedAt === actor.movedAt && last.to.row === actor.row && last.to.col === actor.col) return track;
  const span = actor.step > 0 && scheduleAfter(last.end, now, actor.step);
  return [...track, span ? { from: last.to, to: actor, ...span } : standing(actor, now)];
}

/** Returns the latest item that has started, or else the first. */
function currentIn<Item extends { readonly start: number }>(items: readonly Item[], now: number): Item {
  return items.findLast(({ start }) => start <= now) ?? (items[0] as Item);
}

/** Returns the latest item that has started, and all later ones. */
function fromNow<Item extends { readonly start: number }>(items: readonly Item[], now: number): Item[] {
  const current = items.findLastIndex(({ start }) => start <= now);
  return items.slice(Math.max(current, 0));
}

function effectsIn({ meetings }: ContinuousView, start: number): Effect[] {
  return meetings.flatMap((meeting): Effect[] => [
    ...(meeting.loser === 'pacman' ? [{ kind: 'death', meeting, start, duration: DYING_MS } as const] : []),
    ...(meeting.points > 0 ? [{ kind: 'points', meeting, start, duration: POINTS_MS } as const] : []),
  ]);
}
