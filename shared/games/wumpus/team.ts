/** Hunters joining and leaving in mid-hunt. */
import { type Returning, type Roster, type SeatId, unchangedSeats } from '../../game.ts';
import { oilFor } from './descent/depths.ts';
import { refugeNear } from './descent/rescue.ts';
import { dealSenses } from './descent/senses.ts';
import { descentOf, withDescent } from './descent/state.ts';
import { type Hunt, type Hunter, living, logEvent } from './hunt.ts';
import { addHunter, seatHunter } from './round.ts';

type Progress = Pick<Hunter, 'room' | 'alive' | 'roundsDown'> & { readonly depth?: number };

export function progressIn(hunt: Hunt, seat: SeatId): Progress | undefined {
  const hunter = hunt.hunters.find((other) => other.seat === seat);
  if (!hunter) return undefined;
  const { room, alive, roundsDown = 0 } = hunter;
  return { room, alive, ...(hunt.descent && { depth: hunt.descent.depth, roundsDown }) };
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
      if (earlier?.alive !== false || earlier.depth !== hunt.descent?.depth) return addHunter(hunt, seat, entrance);
      const { depth: _depth, ...fallen } = earlier;
      return seatHunter(hunt, { seat, ...fallen });
    },
    { ...without, lastRoom },
  );
  return changed.descent ? ration(dealSenses(withDescent(changed, { away: awayIn(roster) }))) : changed;
}

/** A team that grows keeps the same share of a smaller store, so that it gains nothing by starting small. It never gets oil back. */
function ration(hunt: Hunt): Hunt {
  const { oil, oilAtStart } = descentOf(hunt);
  const store = oilFor(hunt.hunters.length);
  if (hunt.hunters.length === 0 || store >= oilAtStart) return hunt;
  const left = Math.ceil((oil * store) / oilAtStart);
  const rationed = withDescent(hunt, { oil: left, oilAtStart: store });
  return left < oil ? logEvent(rationed, { type: 'rationed', oil: oil - left }) : rationed;
}

function removeHunter(hunt: Hunt, seat: SeatId, roster: Roster): Hunt {
  const { name = null, look = null } = roster.find((player) => player.seat === seat) ?? {};
  const hunters = hunt.hunters.filter((hunter) => hunter.seat !== seat);
  return logEvent({ ...hunt, hunters }, { type: 'left', seat, name, look });
}
