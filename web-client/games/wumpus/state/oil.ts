import type { RoomId, WumpusView } from '../../../../shared/games/wumpus/view.ts';

/** With this much oil or less, the gauge, the prompt and the map warn. */
const LOW_OIL = 5;

export function isOilLow({ descent }: WumpusView): boolean {
  return !!descent && descent.oil <= LOW_OIL;
}

/** The nearest flask that the oil will last to, by a way that avoids the pits and bats that have been met. */
export function flaskInReach(view: WumpusView, from: RoomId): { room: RoomId; steps: number } | undefined {
  const { cave, notes, descent } = view;
  if (!descent) return undefined;
  const blocked = notes.filter(({ found }) => found.some((kind) => kind !== 'quarry')).map(({ room }) => room);
  let reached = [from];
  for (let steps = 1; steps <= descent.oil; steps++) {
    const ways = cave.flatMap(({ room, tunnels }) => (reached.includes(room) ? tunnels : []));
    reached = ways.filter((room) => !blocked.includes(room));
    const flask = descent.loot.find(({ room, kind }) => kind === 'oil' && reached.includes(room));
    if (flask) return { room: flask.room, steps };
  }
  return undefined;
}
