/** What a bot of the descent makes of its view. Costs and gains are in rounds, which is to say in oil. */
import type { SeatId } from '../../../../game.ts';
import { type Beliefs, beliefsOf } from '../../bots/odds.ts';
import { best } from '../../bots/routes.ts';
import { tunnelsOf } from '../../cave.ts';
import type { DescentView, HunterView, RoomId, WumpusView } from '../../view.ts';

export type Outlook = {
  readonly view: WumpusView;
  readonly descent: DescentView;
  readonly beliefs: Beliefs;
  readonly self: HunterView;
  /** The others who can act. Any bot knows where they stand. */
  readonly others: readonly HunterView[];
  /** Those of them whose choices and errands this bot fits in with. */
  readonly partners: readonly HunterView[];
  /** By room number, the expected cost of entering. */
  readonly risks: readonly number[];
};

type Way = { readonly cost: number; readonly first: RoomId };

/** What it costs to meet each danger. */
export const HARM = { pit: 7, quarry: 5, bats: 3 };

export function outlookOf(view: WumpusView, seat: SeatId, coordinates: boolean): Outlook {
  const { descent, hunters } = view;
  const self = hunters.find((hunter) => hunter.seat === seat);
  if (!self || !descent) throw new RangeError(`There is no hunter of a descent in seat ${seat}.`);
  const beliefs = beliefsOf(view);
  const others = hunters.filter((hunter) => hunter !== self && hunter.alive && !hunter.away);
  const risks = beliefs.pit.map(
    (pit, room) => HARM.pit * pit + HARM.quarry * (beliefs.quarry[room] ?? 0) + HARM.bats * (beliefs.bats[room] ?? 0),
  );
  return { view, descent, beliefs, self, others, partners: coordinates ? others : [], risks };
}

/** The cheapest way to each room, by Dijkstra's algorithm. None leads through a room that is known to be dangerous. */
export function waysFrom({ view, risks, beliefs }: Outlook, start: RoomId): Map<RoomId, Way> {
  const ways = new Map<RoomId, Way>();
  const open = new Map([[start, { cost: 0, first: start }]]);
  for (;;) {
    const [room, way] = best([...open], ([, { cost }]) => -cost) ?? [];
    if (room === undefined || !way) return ways;
    open.delete(room);
    ways.set(room, way);
    for (const next of tunnelsOf(view.cave, room)) {
      if (ways.has(next) || beliefs.pit[next] === 1 || beliefs.quarry[next] === 1 || beliefs.bats[next] === 1) continue;
      const cost = way.cost + 1 + (risks[next] ?? 0);
      if (cost < (open.get(next)?.cost ?? Infinity)) open.set(next, { cost, first: room === start ? next : way.first });
    }
  }
}

/** Whether a teammate can be counted on to choose. */
export function isActive({ descent }: Outlook, { seat }: HunterView): boolean {
  return !descent.idle.includes(seat);
}
