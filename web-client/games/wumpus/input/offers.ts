/** What a teammate needs of the player in a descent, as one choice that a single tap makes. */
import type { SeatId } from '../../../../shared/game.ts';
import type { Choice, HunterView, RoomId, WumpusView } from '../../../../shared/games/wumpus/view.ts';
import type { CaveLayout } from '../map/layout.ts';
import { archersIn, isVolleyReady } from '../state/volley.ts';
import { pathTo } from './paths.ts';

export interface Offer {
  readonly choice: Extract<Choice, { type: 'haul' | 'shoot' }>;
  readonly teammate: SeatId;
  readonly room: RoomId;
}

export function offerTo(me: HunterView, view: WumpusView, layout: CaveLayout): Offer | undefined {
  if (!view.descent || !me.alive || view.result || me.choice?.type === 'shoot') return undefined;
  return secondArrow(me, view, layout) ?? haul(me, view);
}

export function canHaulFrom(
  { room: own, tunnels }: HunterView,
  { descent, hunters }: WumpusView,
  room: RoomId,
): boolean {
  const isInReach = room === own || tunnels.includes(room);
  return !!descent && isInReach && hunters.some((hunter) => !hunter.alive && hunter.room === room);
}

function secondArrow(me: HunterView, view: WumpusView, layout: CaveLayout): Offer | undefined {
  const archers = archersIn(view);
  if (isVolleyReady(view) || view.arrows <= archers.length) return undefined;
  const offers = archers.flatMap(({ hunter, path: theirs }): Offer[] => {
    const room = theirs.at(-1) as RoomId;
    const path = pathTo(layout, view, me.room, [], room);
    return path ? [{ choice: { type: 'shoot', path }, teammate: hunter.seat, room }] : [];
  });
  return offers[0];
}

function haul(me: HunterView, view: WumpusView): Offer | undefined {
  const isTaken = (room: RoomId): boolean =>
    view.hunters.some(({ choice }) => choice?.type === 'haul' && choice.room === room);
  const fallen = view.hunters.find(({ alive, room }) => !alive && canHaulFrom(me, view, room) && !isTaken(room));
  return fallen && { choice: { type: 'haul', room: fallen.room }, teammate: fallen.seat, room: fallen.room };
}
