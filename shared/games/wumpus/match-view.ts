/** Builds the team's view. Only `revealOf` reads hidden state. */
import type { Eyes, SeatId } from '../../game.ts';
import { oddsOf } from './bots/odds.ts';
import { tunnelsOf } from './cave.ts';
import { ARROWS_AT_START, COSTS, DEPTHS } from './descent/depths.ts';
import { climbsIn } from './descent/rescue.ts';
import { sensesOf } from './descent/senses.ts';
import { descentOf, hitsNeeded } from './descent/state.ts';
import { caveIn, type Hunt, type Hunter } from './hunt.ts';
import { arrivalIn, inPresentCave } from './log.ts';
import { deadlineOf, type Match } from './match.ts';
import { quiverFor, VARIANTS } from './variants.ts';
import type { DescentView, HunterView, LogEntry, Reveal, WumpusView } from './view.ts';

export function view(match: Match, eyes: Eyes): WumpusView {
  const { setUp, round, arrows, hunters, notes, log, result, descent } = match.hunt;
  const { variant, rooms } = setUp;
  const cave = caveIn(match.hunt);
  const senses = descent && sensesOf(match.hunt);
  return {
    variant,
    round,
    arrows,
    quiver: descent ? ARROWS_AT_START : quiverFor(rooms),
    reach: VARIANTS[variant].reach,
    kinds: VARIANTS[variant].kinds,
    hunters: hunters.map((hunter) => ({
      ...hunterView(match, hunter),
      ...(senses && { senses: senses.get(hunter.seat) ?? [], climbsIn: climbsIn(hunter) }),
    })),
    deadline: deadlineOf(match),
    cave,
    notes,
    marks: match.marks,
    log,
    odds: match.hints && !result ? oddsOf({ variant, cave, log }) : null,
    result,
    reveal: result || eyes === 'all' ? revealOf(match.hunt) : null,
    ...(descent && { descent: descentView(match.hunt) }),
  };
}

function descentView(hunt: Hunt): DescentView {
  const { depth, oil, oilAtStart, loot, roamsIn, tracks, idle, choices, waits } = descentOf(hunt);
  const rules = { depths: DEPTHS.length, costs: COSTS, hitsNeeded: hitsNeeded(hunt) };
  return { depth, oil, oilAtStart, choices, waits, loot, roamsIn, tracks, idle, ...rules };
}

function hunterView({ hunt, roster, choices }: Match, { seat, room, alive }: Hunter): HunterView {
  const player = roster.find((other) => other.seat === seat);
  const tunnels = tunnelsOf(caveIn(hunt), room);
  return {
    seat,
    room,
    alive,
    tunnels,
    bot: player?.kind === 'bot',
    away: player?.away ?? true,
    choice: choices[seat] ?? null,
  };
}

function revealOf({ setUp, placement, quarryPath, hunters, log: whole }: Hunt): Reveal {
  const log = inPresentCave(whole);
  const sinceSeated = (seat: SeatId): LogEntry[] =>
    log.slice(log.findLastIndex((entry) => entry.type === 'left' && entry.seat === seat) + 1);
  const paths = hunters.map(({ seat }) => ({
    seat,
    rooms: sinceSeated(seat).flatMap((entry) => {
      const arrival = arrivalIn(entry);
      return arrival?.seat === seat ? arrival.room : [];
    }),
  }));
  return { atStart: setUp.placement, atEnd: placement, quarryPath, paths };
}
