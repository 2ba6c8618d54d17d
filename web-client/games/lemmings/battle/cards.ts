/** The text of the cards before and after a battle. */
import type { SeatId } from '../../../../shared/game.ts';
import { type BattleView, colonyOf, leadersOf } from '../../../../shared/games/lemmings/view.ts';
import type { Brief, Occupant, Verdict } from '../../../kit/game-client.ts';
import { battleMessages as messages } from '../i18n/messages.ts';

/** Time to see the final score. */
const FINAL_SCORE_MS = 1200;
/** Winners' names that are longer than this in all go under the headline. */
const HEADLINE_LETTERS = 28;

export function battleBrief(view: BattleView, seat: SeatId): Brief {
  const role = messages.roles[colonyOf(view, seat)];
  return { ...messages.brief, ...(role && { role }) };
}

export function battleVerdict(view: BattleView, occupants: readonly Occupant[]): Verdict {
  const [winner = 0, ...level] = leadersOf(view.tallies);
  const own = colonyOf(view, occupants.find(({ mine }) => mine)?.seat);
  const { score = 0, stolen = 0 } = view.tallies[winner] ?? {};
  if (level.length > 0) return { headline: messages.draw, detail: messages.level(score), afterMs: FINAL_SCORE_MS };
  const card = { detail: messages.haul(score, stolen), afterMs: FINAL_SCORE_MS };
  if (winner === own) return { ...card, headline: messages.youWin };
  const colony = messages.colonies[winner] ?? '';
  const names = occupants.flatMap(({ seat, name }) => (colonyOf(view, seat) === winner ? name : [])).join(', ');
  if (!names) return { ...card, headline: messages.wins(colony) };
  if (names.length <= HEADLINE_LETTERS) return { ...card, headline: messages.winsWith(colony, names) };
  return { ...card, headline: messages.wins(colony), detail: `${names}. ${card.detail}` };
}
