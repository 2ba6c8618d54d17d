/** The steps of a checked match, as they are needed to take each again and to report on one. */
import type { Match } from '../../../server/matches/state/match.ts';
import type { MatchEvent } from '../../../server/matches/state/step.ts';
import type { Game } from '../../../shared/game.ts';
import type { Refusal } from '../../../shared/refusal.ts';

/** How many steps lead up to the faulty one in a report. */
const TOLD_STEPS = 5;

export interface Step {
  told: string;
  /** The first step, which is the set-up, has no `before` and no `event`. */
  readonly before?: Match;
  readonly event?: MatchEvent;
  readonly now: number;
  after?: Match | Refusal;
  views?: Record<string, unknown>;
}

/** What spectators, the replay and each seat are shown. */
export function viewsOf({ state, lineup }: Match, rules: Game): Record<string, unknown> {
  const sights = [[], ...lineup.roster.map(({ seat }) => [seat])].map((seats) => rules.eyes(state, seats));
  const distinct = new Map(sights.map((eyes) => [eyes.join() || 'spectators', eyes]));
  const views = [...distinct].map(([name, eyes]) => [name, rules.view(state, eyes)]);
  return { ...Object.fromEntries(views), all: rules.view(state, 'all') };
}

/** The lines of a report that say what led to the step at `index`. */
export function tellSteps(steps: readonly Step[], index: number): string[] {
  const first = Math.max(0, index - TOLD_STEPS);
  return steps.slice(first, index + 1).map(({ told }, place) => `  step ${first + place}: ${told}`);
}

export function tellSeats({ roster, bots }: Match['lineup']): string {
  const seats = roster.map(({ seat, name, away }) => {
    const bot = bots[seat] && `the bot "${bots[seat]}"`;
    return `${seat} is ${name ? `${name}${away ? ` (away${bot ? `, with ${bot}` : ''})` : ''}` : bot}`;
  });
  return seats.join(', ') || 'all are empty';
}
