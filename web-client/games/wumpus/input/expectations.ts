import type { SeatId } from '../../../../shared/game.ts';
import type { Mark, RoomId, WumpusInput, WumpusView } from '../../../../shared/games/wumpus/view.ts';
import type { Expectation } from '../../../kit/pending.ts';

export function expectationOf(input: WumpusInput, before: WumpusView, seat: SeatId): Expectation<WumpusView> {
  if (input.type === 'mark') {
    const markIn = ({ marks }: WumpusView): Mark | null => marks.find(({ room }) => room === input.room)?.mark ?? null;
    return { slot: `mark ${input.room}`, awaits: (view) => !view.result && markIn(view) !== input.mark };
  }
  return {
    slot: 'choice',
    awaits({ round, result, hunters }) {
      const me = hunters.find((hunter) => hunter.seat === seat);
      if (round !== before.round || result || !me?.alive) return false;
      // A route to a room that is not next door would show a tunnel that is not there.
      if (input.type === 'move' && !me.tunnels.includes(input.room)) return false;
      return me.choice?.type !== input.type || String(roomsOf(me.choice)) !== String(roomsOf(input));
    },
  };
}

/** The rooms that an input names, in order. */
export function roomsOf(input: WumpusInput): readonly RoomId[] {
  if (input.type === 'wait') return [];
  return input.type === 'shoot' ? input.path : [input.room];
}
