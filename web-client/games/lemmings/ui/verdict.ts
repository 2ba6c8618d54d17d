import { FATES, type LemmingsView, type RescueView } from '../../../../shared/games/lemmings/view.ts';
import { hasExit } from '../../../../shared/games/lemmings/write-file.ts';
import type { JsonObject } from '../../../../shared/json.ts';
import type { Occupant, Verdict } from '../../../kit/game-client.ts';
import { battleVerdict } from '../battle/cards.ts';
import { messages } from '../i18n/messages.ts';

/** Time for the last lemming to get through the door. */
const LAST_EXIT_MS = 1400;

/** How many were saved and, unless that was enough, what killed the others. */
export function tallyOf({ saved, goal, status, lemmings }: RescueView): string {
  const deaths = FATES.flatMap((fate) => {
    const count = lemmings.filter(({ job }) => job === fate).length;
    return fate === 'saved' || count === 0 || status === 'won' ? [] : [messages.deaths[fate](count)];
  });
  return [messages.tally(saved, goal), ...deaths].join(' ');
}

export function verdict(view: LemmingsView, occupants: readonly Occupant[]): Verdict {
  if (view.rules === 'battle') return battleVerdict(view, occupants);
  const { endings, rematches } = messages;
  if (view.rules === 'editor') {
    const paint = { label: rematches.paint, options: { rules: 'editor', map: 'painted' } };
    const card = { afterMs: 0, unscored: true };
    if (!hasExit(view.rows))
      return { ...card, headline: endings.noExit, detail: messages.draftKept, rematches: [paint] };
    return {
      ...card,
      headline: endings.editor,
      detail: messages.mapKept,
      rematches: [
        { label: rematches.rescue, options: { rules: 'rescue', map: 'painted' } },
        { label: rematches.colony, options: { rules: 'colony', map: 'painted' } },
        paint,
      ],
    };
  }
  if (view.rules === 'colony') {
    if (!view.won)
      return { headline: endings['out-of-time'], detail: messages.tally(view.saved, view.goal), afterMs: 0 };
    return { headline: endings.colony, detail: messages.colonyTally(view.saved, view.turn), afterMs: LAST_EXIT_MS };
  }
  const won = view.status === 'won';
  // A party's options follow its head count only until one of them is changed.
  const changes: JsonObject = view.movesOn ? {} : { map: view.nextLevel };
  const next = view.nextLevel ? [{ label: rematches.next, options: changes }] : [];
  const same: JsonObject = view.movesOn ? { again: true } : { map: view.id };
  const again = { label: rematches.again, options: same };
  return {
    headline: endings[view.status === 'going' ? 'out-of-time' : view.status],
    detail: tallyOf(view),
    afterMs: won ? LAST_EXIT_MS : 0,
    ...(view.id === null ? {} : { rematches: won || view.movesOn ? [...next, again] : [again, ...next] }),
  };
}
