/** The film of `arcade` and `versus`, in which each actor keeps its own time. Times are in ms on the page's clock. */
import type { SeatId } from '../../../../shared/game.ts';
import { BLINK_MS, type Cell, type ChaseView, type Runner } from '../../../../shared/games/pacman/view.ts';
import { type Effect, POINTS_MS } from './effects.ts';
import type { Figure, Film } from './lab-interpolator.ts';
import { deathIn, poseBetween } from './motion.ts';
import { progressOf, type Span, spanAfter } from './timeline.ts';

interface Stride extends Span {
  readonly from: Cell;
  readonly to: Runner;
}

export const DYING_MS = 750;
/** A view tells of a step as it begins. What was eaten in it goes this much later, when the mouth is there. */
const BITE_MS = 100;

export function chaseFilm(first: ChaseView, start: number): Film<ChaseView> {
  let latest = first;
  let tracks = new Map<SeatId, Stride[]>(first.actors.map((actor) => [actor.seat, [standing(actor, start)]]));
  let views = [{ view: first, start }];
  let dyingEnds = 0;

  return {
    take(view, now) {
      const news = view.turn !== latest.turn;
      // In `arcade` a death stops everyone where they are, and only then are they sent back, if a life is left.
      if (news && view.rules === 'arcade' && deathIn(view)) dyingEnds = view.result ? Infinity : now + DYING_MS;
      const due = Math.max(now, dyingEnds);
      const extend = (actor: Runner): Stride[] => withStride(fromNow(tracks.get(actor.seat) ?? [], now), actor, due);
      tracks = new Map(view.actors.map((actor) => [actor.seat, extend(actor)]));
      views = [...fromNow(views, now), { view, start: now + BITE_MS }];
      latest = view;
      return news ? effectsIn(view, now) : [];
    },
    shotAt(now) {
      const { actors, maze, frightEnds } = latest;
      const poses = actors.flatMap(({ seat, role, state }): Figure[] =>
        fromNow(tracks.get(seat) ?? [], now)
          .slice(0, 1)
          .map((stride) => ({ ...poseBetween(stride.from, stride.to, progressOf(stride, now), maze), role, state })),
      );
      const arcade = latest.rules === 'arcade' ? latest : null;
      const ready = arcade && arcade.turn > 1 && actors.every(({ step }) => step === 0);
      return {
        shown: fromNow(views, now)[0]?.view ?? latest,
        poses,
        phase: now < dyingEnds || arcade?.result ? 'dying' : ready ? 'ready' : 'playing',
        warning: frightEnds - latest.now <= BLINK_MS,
      };
    },
  };
}

function standing(actor: Runner, now: number): Stride {
  return { from: actor, to: actor, start: now, end: now };
}

function withStride(track: Stride[], actor: Runner, now: number): Stride[] {
  const last = track.at(-1);
  if (!last) return [standing(actor, now)];
  if (last.to.movedAt === actor.movedAt && last.to.row === actor.row && last.to.col === actor.col) return track;
  const span = actor.step > 0 && spanAfter(last.end, now, actor.step);
  return [...track, span ? { from: last.to, to: actor, ...span } : standing(actor, now)];
}

/** The last item that has begun, and those that wait behind it. */
function fromNow<Item extends { readonly start: number }>(items: readonly Item[], now: number): Item[] {
  const current = items.findLastIndex(({ start }) => start <= now);
  return items.slice(Math.max(current, 0));
}

function effectsIn({ meetings }: ChaseView, start: number): Effect[] {
  return meetings.flatMap((meeting): Effect[] => [
    ...(meeting.loser === 'pacman' ? [{ kind: 'death', meeting, start, duration: DYING_MS } as const] : []),
    ...(meeting.points > 0 ? [{ kind: 'points', meeting, start, duration: POINTS_MS } as const] : []),
  ]);
}
