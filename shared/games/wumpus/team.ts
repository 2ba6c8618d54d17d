/** Hunters joining and leaving in mid-hunt. */
import { type Returning, type Roster, type SeatId, unchangedSeats } from '../../game.ts';
import { type Hunt, living, logEvent } from './hunt.ts';
import { addHunter, seatHunter } from './round.ts';
import type { RoomId } from './view.ts';

type Progress = { readonly room: RoomId; readonly alive: boolean };

export function progressIn(hunt: Hunt, seat: SeatId): Progress | undefined {
  const hunter = hunt.hunters.find((other) => other.seat === seat);
  return hunter && { room: hunter.room, alive: hunter.alive };
}

/** Those who left are taken out of the cave. One who had fallen stays fallen, and anyone else appears beside a teammate. */
export function changeTeam(before: Hunt, was: Roster, roster: Roster, returning: Returning): Hunt {
  const stayed = unchangedSeats(was, roster);
  const leavers = before.hunters.filter(({ seat }) => !stayed.includes(seat));
  const without = leavers.reduce((hunt, { seat }) => removeHunter(hunt, seat, was), before);
  // No round is played without a living hunter, so the room of the last one to leave is still safe.
  const lastRoom = (living(without)[0] ?? living(before)[0])?.room ?? before.lastRoom ?? before.setUp.start;
  const joining = roster.filter(({ seat }) => without.hunters.every((hunter) => hunter.seat !== seat));
  return joining.reduce<Hunt>(
    (hunt, { seat }) => {
      const earlier = returning[seat] as Progress | undefined;
      return earlier?.alive === false ? seatHunter(hunt, { seat, ...earlier }) : addHunter(hunt, seat, lastRoom);
    },
    { ...without, lastRoom },
  );
}

function removeHunter(hunt: Hunt, seat: SeatId, roster: Roster): Hunt {
  const { name = null, look = null } = roster.find((player) => player.seat === seat) ?? {};
  const hunters = hunt.hunters.filter((hunter) => hunter.seat !== seat);
  return logEvent({ ...hunt, hunters }, { type: 'left', seat, name, look });
}
