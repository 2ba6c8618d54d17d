import { useEffect, useState } from 'preact/hooks';
import type { RescueView } from '../../../../shared/games/lemmings/view.ts';
import { messages } from '../i18n/messages.ts';
import { type LemmingsTable, myOccupant, nameAt } from '../table.ts';

const SHOWN_MS = 6000;

/** Says who else is choosing a rewind or, for a few seconds, what came of the last proposal. */
export function useNews(table: LemmingsTable, { choosing = [], decision, vote }: RescueView): string {
  const [expired, expire] = useState<number | null>(null);
  const at = decision?.at ?? null;
  useEffect(() => {
    const timer = setTimeout(() => expire(at), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [at]);
  const chooser = choosing.find((seat) => seat !== myOccupant(table)?.seat);
  if (chooser) return messages.news.choosing(nameAt(table, chooser));
  if (!decision || vote || choosing.length > 0 || expired === at || table.now() > decision.at + SHOWN_MS) return '';
  return `${messages.news.asked[decision.asked](nameAt(table, decision.by))} ${messages.news.outcomes[decision.outcome]}`;
}
