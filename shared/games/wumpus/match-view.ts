/** Builds the team's view. Only `revealOf` reads hidden state. */
import type { Eyes, SeatId } from '../../game.ts';
import { oddsOf } from './bots/odds.ts';
import { tunnelsOf } from './cave.ts';
import { caveIn, type Hunt, type Hunter } from './hunt.ts';
import { deadlineOf, type Match } from './match.ts';
import { quiverFor, VARIANTS } from './variants.ts';
import type { HunterView, LogEntry, Reveal, WumpusView } from './view.ts';

export function view(match: Match, eyes: Eyes): WumpusView {
  const { setUp, round, arrows, hunters, notes, log, result } = match.hunt;
  const { variant, rooms } = setUp;
  const cave = caveIn(match.hunt);
  return {
    variant,
    round,
    arrows,
    quiver: quiverFor(rooms),
    reach: VARIANTS[variant].reach,
    kinds: VARIANTS[variant].kinds,
    hunters: hunters.map((hunter) => hunterView(match, hunter)),
    deadline: deadlineOf(match),
    cave,
    notes,
    marks: match.marks,
    log,
    odds: match.hints && !result ? oddsOf({ variant, cave, log }) : null,
    result,
    reveal: result || eyes === 'all' ? revealOf(match.hunt) : null,
  };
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

function revealOf({ setUp, placement, quarryPath, hunters, log }: Hunt): Reveal {
  const sinceSeated = (seat: SeatId): LogEntry[] =>
    log.slice(log.findLastIndex((entry) => entry.type === 'left' && entry.seat === seat) + 1);
  const paths = hunters.map(({ seat }) => ({
    seat,
    rooms: sinceSeated(seat)
      .filter((entry) => entry.type === 'joined' || entry.type === 'moved' || entry.type === 'dropped')
      .filter((entry) => entry.seat === seat)
      .map((entry) => entry.room),
  }));
  return { atStart: setUp.placement, atEnd: placement, quarryPath, paths };
}
