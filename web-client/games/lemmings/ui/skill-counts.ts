import type { SeatId } from '../../../../shared/game.ts';
import type { RescueView, Skill } from '../../../../shared/games/lemmings/view.ts';
import type { Occupant } from '../../../kit/game-client.ts';

type Stocks = Pick<RescueView, 'stock' | 'hands'>;

/** How many of a skill that seat may spend. */
export function countOf({ stock, hands }: Stocks, skill: Skill, seat: SeatId | undefined): number {
  return hands ? (hands.find((hand) => hand.seat === seat)?.skills[skill] ?? 0) : stock[skill];
}

/** The other players who have the skill, when skills are dealt out among the crew. */
export function holdersOf(view: Stocks, skill: Skill, occupants: readonly Occupant[]): Occupant[] {
  return view.hands ? occupants.filter(({ seat, mine }) => !mine && countOf(view, skill, seat) > 0) : [];
}

/** The names of those who have a skill that the viewer lacks. It is empty if the viewer has one too. */
export function namesToAsk(view: Stocks, skill: Skill, occupants: readonly Occupant[]): string[] {
  const isOwn = countOf(view, skill, occupants.find(({ mine }) => mine)?.seat) > 0;
  return isOwn ? [] : holdersOf(view, skill, occupants).map(({ name }) => name);
}
