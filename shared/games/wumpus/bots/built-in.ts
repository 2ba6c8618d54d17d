import type { Bot } from '../../../game.ts';
import { planner, selfish } from '../descent/bots/planner.ts';
import type { VariantName, WumpusInput, WumpusView } from '../view.ts';
import { tracker } from './tracker.ts';

export const bots: Record<string, Bot<WumpusView, WumpusInput>> = { tracker, planner, selfish };

/** The first is the default. */
export function botsFor(variant: VariantName): string[] {
  return variant === 'descent' ? ['planner', 'selfish'] : ['tracker'];
}
