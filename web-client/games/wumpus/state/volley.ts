/** The shots that have been chosen, seen as a plan to hit one room twice. */
import type { HunterView, RoomId, WumpusView } from '../../../../shared/games/wumpus/view.ts';

export interface Archer {
  readonly hunter: HunterView;
  readonly path: readonly RoomId[];
}

export function archersIn({ hunters }: WumpusView): Archer[] {
  return hunters.flatMap((hunter) => (hunter.choice?.type === 'shoot' ? { hunter, path: hunter.choice.path } : []));
}

/** Each room that a shot ends in or that two shots cross, with the number of arrows that are to pass through it. */
export function targetsOf(view: WumpusView): { room: RoomId; arrows: number }[] {
  const paths = archersIn(view).map(({ path }) => path);
  return [...new Set(paths.flat())]
    .map((room) => ({ room, arrows: paths.filter((path) => path.includes(room)).length }))
    .filter(({ room, arrows }) => arrows > 1 || paths.some((path) => path.at(-1) === room));
}

export function isVolleyReady(view: WumpusView): boolean {
  return targetsOf(view).some(({ arrows }) => arrows >= (view.descent?.hitsNeeded ?? 1));
}
