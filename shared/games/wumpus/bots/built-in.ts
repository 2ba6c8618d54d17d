import type { Bot } from '../../../game.ts';
import type { WumpusInput, WumpusView } from '../view.ts';
import { tracker } from './tracker.ts';

export const bots: Record<string, Bot<WumpusView, WumpusInput>> = { tracker };
