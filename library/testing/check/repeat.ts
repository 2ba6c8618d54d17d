/** Whether a step of a match comes out the same when it is taken again. */
import type { Match } from '../../../server/matches/state/match.ts';
import { newMatch, stepMatch } from '../../../server/matches/state/step.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { describeDifference, firstDifference } from './difference.ts';
import { Fault } from './fault.ts';
import { type Step, viewsOf } from './journal.ts';
import type { Trial } from './trial.ts';

/** One step in so many is also taken from a copy of the match, as after a restart. */
const RESTORED_SAMPLE = 16;

/** `read` names the clocks and generators that were used during the match. */
export function repeatStep(trial: Trial, index: number, read: ReadonlySet<string>): void {
  const step = trial.steps[index] as Step;
  const change = changeIn(trial, step, step.before);
  if (change) {
    const cause = read.size > 0 ? `It calls ${[...read].join(' and ')}.` : 'Is a variable kept outside the state?';
    throw new Fault('repeat', `${change} when the same step is taken again. ${cause}`);
  }
  const isSampled = step.before && (index < RESTORED_SAMPLE || index % RESTORED_SAMPLE === 0);
  const restored = isSampled && changeIn(trial, step, JSON.parse(JSON.stringify(step.before)));
  if (restored) throw new Fault('repeat', `${restored} after a restart. Are objects compared by identity?`);
}

function changeIn({ rules, setup }: Trial, step: Step, before: Match | undefined): string | undefined {
  const { event, now, after, views } = step;
  const again = before && event ? stepMatch(before, event, rules, now) : newMatch(setup, rules);
  const one = partsOf(after as Match | Refusal, views);
  const other = partsOf(again, views && !(again instanceof Refusal) ? viewsOf(again, rules) : undefined);
  for (const [root, part] of Object.entries(one)) {
    const found = firstDifference(part, other[root]);
    if (found) return describeDifference(root, found).join(', but ');
  }
  return undefined;
}

function partsOf(after: Match | Refusal, views: Step['views']): Record<string, unknown> {
  if (after instanceof Refusal) return { refusal: after.code };
  const { state, next, result, bots } = after;
  return { refusal: null, state, next, result, memories: bots.memories, views };
}
