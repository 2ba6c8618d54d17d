/** Who earned each standing of a finished match. */
import type { Json } from '../../shared/json.ts';
import type { MemberId, Placing } from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import { bidiIsolate } from '../kit/bidi.ts';
import type { GameMessages, Occupant, Verdict } from '../kit/game-client.ts';
import type { CompleteClient } from './client-defaults.ts';
import { occupantsOf, type Seating } from './occupants.ts';

export interface Finisher extends Placing {
  readonly occupant?: Occupant;
}

/** Best first. `people` must include those who have left. */
export function finishersOf(
  people: Seating['members'],
  placings: readonly Placing[],
  me: MemberId | null,
  words: GameMessages,
): Finisher[] {
  // A seat can have several placings, and a bot is named after the number that its seat's id ends in.
  const seats = placings.map(({ seat, member, bot }, index) => ({ id: `${index} ${seat}`, member, bot }));
  const occupants = occupantsOf({ members: people, seats }, me, words);
  return placings
    .map((placing, index) => {
      const occupant = occupants.find(({ seat }) => seat === seats[index]?.id);
      return { ...placing, occupant: occupant && { ...occupant, seat: placing.seat } };
    })
    .sort((one, other) => one.rank - other.rank || other.score - one.score);
}

/** The game's verdict. The game knows only those who were seated at the end, so its headline goes if a leaver ranks first. */
export function verdictOn(view: Json, finishers: readonly Finisher[], client: CompleteClient): Verdict {
  // Named so that a headline cannot give a person what a bot earned.
  const occupants = finishers.flatMap(({ occupant, left, ...placing }) =>
    occupant && !left ? { ...occupant, name: creditedName(occupant.name, placing) } : [],
  );
  const verdict = client.verdict(view, occupants);
  const leaverWon = finishers.some(({ left, rank }) => left && rank === 1);
  return leaverWon ? { ...verdict, headline: messages.match.over, detail: '' } : verdict;
}

/** For a match whose view does not show how it ended. */
export function plainVerdict(): Verdict {
  return { headline: messages.match.over, detail: '', afterMs: 0 };
}

export function creditedName(name: string, { played, bot }: Pick<Placing, 'played' | 'bot'>): string {
  if (played === undefined || !bot) return name;
  return (played > 0 ? messages.match.withBot : messages.match.botFor)(bidiIsolate(name));
}
