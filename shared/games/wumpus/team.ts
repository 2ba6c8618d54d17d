/** Hunters joining and leaving in mid-hunt. */
import { type Returning, type Roster, type SeatId, unchangedSeats } from '../../game.ts';
import { refugeNear } from './descent/rescue.ts';
import { dealSenses } from './descent/senses.ts';
import { withDescent } from './descent/state.ts';
import { type Hunt, living, logEvent } from './hunt.ts';
import { addHunter, seatHunter } from './round.ts';
import type { RoomId } from './view.ts';

type Progress = { readonly room: RoomId; readonly alive: boolean; readonly depth?: number };

export function progressIn(hunt: Hunt, seat: SeatId): Progress | undefined {
  const hunter = hunt.hunters.find((other) => other.seat === seat);
  return hunter && { room: hunter.room, alive: hunter.alive, ...(hunt.descent && { depth: hunt.descent.depth }) };
}

export function awayIn(roster: Roster): SeatId[] {
  return roster.filter(({ away }) => away).map(({ seat }) => seat);
}

/** Those who left are taken out of the cave. One who had fallen in this cave stays fallen, and anyone else appears beside a teammate. */
export function changeTeam(before: Hunt, was: Roster, roster: Roster, returning: Returning): Hunt {
  const stayed = unchangedSeats(was, roster);
  const leavers = before.hunters.filter(({ seat }) => !stayed.includes(seat));
  const without = leavers.reduce((hunt, { seat }) => removeHunter(hunt, seat, was), before);
  // No round is played without a living hunter, so the room of the last one to leave is still safe.
  const lastRoom = (living(without)[0] ?? living(before)[0])?.room ?? before.lastRoom ?? before.setUp.start;
  const joining = roster.filter(({ seat }) => without.hunters.every((hunter) => hunter.seat !== seat));
  // In a descent all may be down or away at the end of a round, and the wumpus may have come to that room since.
  const entrance = before.descent ? refugeNear(without, lastRoom) : lastRoom;
  const changed = joining.reduce<Hunt>(
    (hunt, { seat }) => {
      const earlier = returning[seat] as Progress | undefined;
      const isDown = earlier?.alive === false && earlier.depth === hunt.descent?.depth;
      return isDown ? seatHunter(hunt, { seat, room: earlier.room, alive: false }) : addHunter(hunt, seat, entrance);
    },
    { ...without, lastRoom },
  );
  return changed.descent ? dealSenses(withDescent(changed, { away: awayIn(roster) })) : changed;
}

function removeHunter(hunt: Hunt, seat: SeatId, roster: Roster): Hunt {
  const { name = null, look = null } = roster.find((player) => player.seat === seat) ?? {};
  const hunters = hunt.hunters.filter((hunter) => hunter.seat !== seat);
  return logEvent({ ...hunt, hunters }, { type: 'left', seat, name, look });
}
