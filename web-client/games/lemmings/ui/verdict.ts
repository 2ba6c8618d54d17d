import type { LemmingsView } from '../../../../shared/games/lemmings/view.ts';
import type { Verdict } from '../../../kit/game-client.ts';
import { messages } from '../i18n/messages.ts';

/** Time for the last lemming to get through the door. */
const LAST_EXIT_MS = 1400;

export function verdict(view: LemmingsView): Verdict {
  const { endings, rematches } = messages;
  if (view.rules === 'editor') {
    return {
      headline: endings.editor,
      detail: messages.mapKept,
      afterMs: 0,
      rematches: [
        { label: rematches.rescue, options: { rules: 'rescue', map: 'painted' } },
        { label: rematches.colony, options: { rules: 'colony', map: 'painted' } },
        { label: rematches.paint, options: { rules: 'editor', map: 'painted' } },
      ],
    };
  }
  if (view.rules === 'colony') {
    return { headline: endings.colony, detail: messages.colonyTally(view.saved, view.turn), afterMs: LAST_EXIT_MS };
  }
  const won = view.status === 'won';
  const next = view.nextLevel ? [{ label: rematches.next, options: { map: view.nextLevel } }] : [];
  const again = { label: rematches.again, options: { map: view.id } };
  return {
    headline: won ? endings.won : endings['given-up'],
    detail: messages.tally(view.saved, view.goal),
    afterMs: won ? LAST_EXIT_MS : 0,
    ...(view.id === null ? {} : { rematches: won ? [...next, again] : [again, ...next] }),
  };
}
