/** One round of a descent, and the way from each cave to the next. */
import type { SeatId } from '../../../game.ts';
import type { Random } from '../../../random.ts';
import { tunnelsOf } from '../cave.ts';
import { maul, wakeQuarry } from '../dangers.ts';
import { caveIn, draw, emptyHunt, type Hunt, living, livingHunter, logEvent, type SetUp } from '../hunt.ts';
import { addHunter, type Choices, type Stage, walk } from '../round.ts';
import { isHit, shoot } from '../shots.ts';
import type { LogEntry, Result } from '../view.ts';
import { ARROWS_AT_START, DEPTHS, oilFor, ROAM_ROUNDS } from './depths.ts';
import { climbs, hauls } from './rescue.ts';
import { dealSenses, sense } from './senses.ts';
import { able, arrowsLeft, burn, descentOf, hitsForTeam, hitsNeeded, isLastCave, withDescent } from './state.ts';

/** What follows the shots, unless they have felled the wumpus. */
const STAGES: readonly Stage[] = [hauls, moves, stir, climbs, gather, sense];

export function beginDescent(
  first: SetUp,
  seats: readonly SeatId[],
  random: Random,
  away: readonly SeatId[] = [],
): Hunt {
  const oil = oilFor(seats.length);
  const cave = { depth: 0, arrivedIn: 0, loot: [], roamsIn: null, tracks: null };
  const descent = { ...cave, first, oil, oilAtStart: oil, away, idle: [], choices: 0, waits: 0 };
  return { ...descend({ ...emptyHunt(first, random), arrows: ARROWS_AT_START, descent }, seats), round: 1 };
}

export function playDescentRound(before: Hunt, choices: Choices): Hunt {
  const shot = volley(burn(tally(before, choices), 1), choices);
  const isFelled = thisRound(shot).filter(isHit).length >= hitsNeeded(before);
  if (isFelled && isLastCave(shot)) return { ...shot, result: 'won' };
  const seats = shot.hunters.map(({ seat }) => seat);
  const hunt = isFelled ? descend(shot, seats) : STAGES.reduce((next, stage) => stage(next, choices), shrug(shot));
  const result = lossOf(hunt, isFelled ? hitsForTeam(hunt) : hitsNeeded(before));
  return { ...hunt, result, round: result ? hunt.round : hunt.round + 1 };
}

function lossOf(hunt: Hunt, arrowsNeeded: number): Result | null {
  if (descentOf(hunt).oil === 0) return 'no-light';
  return arrowsLeft(hunt) < arrowsNeeded ? 'no-arrows' : null;
}

function thisRound({ log, round }: Hunt): LogEntry[] {
  return log.slice(log.findLastIndex((entry) => entry.round < round) + 1);
}

function tally(hunt: Hunt, choices: Choices): Hunt {
  const made = able(hunt).map(({ seat }) => choices[seat]?.type ?? 'wait');
  const sofar = descentOf(hunt);
  const waits = made.filter((type) => type === 'wait').length;
  const idle = able(hunt).flatMap(({ seat }) => (choices[seat] ? [] : seat));
  return withDescent(hunt, { idle, choices: sofar.choices + made.length, waits: sofar.waits + waits });
}

/** The whole team, fallen or not, starts the next cave on its feet, with new senses. */
function descend(above: Hunt, seats: readonly SeatId[]): Hunt {
  const { first, depth: last } = descentOf(above);
  const setUp = first.below?.[last - 1] ?? first;
  const { start, placement, loot = [] } = setUp;
  const depth = last + 1;
  const roamsIn = depth === DEPTHS.length ? ROAM_ROUNDS : null;
  const empty = withDescent(
    { ...above, setUp, placement, quarryPath: placement.quarry, hunters: [], lastRoom: start },
    { depth, arrivedIn: above.round, loot, roamsIn },
  );
  const opened = logEvent(empty, { type: 'descended', depth, room: start, loot });
  return sense(dealSenses(seats.reduce((hunt, seat) => addHunter(hunt, seat, start), opened)));
}

/** Every chosen shot is spent while arrows last, even if an earlier one has hit. */
function volley(before: Hunt, choices: Choices): Hunt {
  return before.hunters.reduce((hunt, { seat }) => {
    const [hunter, choice] = [livingHunter(hunt, seat), choices[seat]];
    return hunter && choice?.type === 'shoot' && hunt.arrows > 0 ? shoot(hunt, hunter, choice.path) : hunt;
  }, before);
}

function shrug(hunt: Hunt): Hunt {
  const room = thisRound(hunt).find(isHit)?.flight.at(-1);
  return room === undefined ? hunt : logEvent(hunt, { type: 'shrugged', room });
}

function moves(before: Hunt, choices: Choices): Hunt {
  return before.hunters.reduce((hunt, { seat }) => {
    const [hunter, choice] = [livingHunter(hunt, seat), choices[seat]];
    return hunter && choice?.type === 'move' ? walk(hunt, hunter, choice.room) : hunt;
  }, before);
}

/** A shot or a bump wakes a sleeping wumpus, and sends the last one on its way early. */
function stir(hunt: Hunt): Hunt {
  const { roamsIn } = descentOf(hunt);
  const isDisturbed = thisRound(hunt).some(({ type }) => type === 'shot' || type === 'bumped');
  if (roamsIn === null) return isDisturbed ? wakeQuarry(hunt) : hunt;
  return isDisturbed || roamsIn === 1 ? roam(hunt) : withDescent(hunt, { roamsIn: roamsIn - 1 });
}

function roam(before: Hunt): Hunt {
  const [from = 0] = before.placement.quarry;
  const [hunt, room] = draw(before, (random) => random.pick(tunnelsOf(caveIn(before), from)));
  const moved = { ...hunt, placement: { ...hunt.placement, quarry: [room] }, quarryPath: [...hunt.quarryPath, room] };
  return maul(logEvent(withDescent(moved, { roamsIn: ROAM_ROUNDS, tracks: from }), { type: 'roamed', from }), room);
}

function gather(before: Hunt): Hunt {
  return living(before).reduce((hunt, { seat, room }) => {
    const { loot, oil } = descentOf(hunt);
    const found = loot.find((item) => item.room === room);
    if (!found) return hunt;
    const taken = withDescent(hunt, { loot: loot.filter((item) => item !== found) });
    const stocked =
      found.kind === 'oil'
        ? withDescent(taken, { oil: oil + found.amount })
        : { ...taken, arrows: hunt.arrows + found.amount };
    return logEvent(stocked, { type: 'found', seat, ...found });
  }, before);
}
