/** Whether what a game says of its result and its secrets can be believed. */
import { z } from 'zod';
import { problemOf } from '../../../shared/client-messages.ts';
import type { Game, Seat } from '../../../shared/game.ts';
import { describeDifference, firstDifference, quote } from './difference.ts';
import { Fault } from './fault.ts';

const standing = z.object({ seat: z.string(), rank: z.int().min(1), score: z.number() });
const outcome = z.object({ standings: z.array(standing), friendly: z.boolean().optional() });
/** A match that is cut short is ranked by these. */
const SCORES: Readonly<Record<string, z.ZodType>> = {
  score: z.number().optional(),
  rate: z.object({ score: z.number(), order: z.array(z.number()) }),
};

/** Checks the answer of `outcome`, `score` or `rate`, and lets that of any other function pass. */
export function checkResult(name: string, answer: unknown, seats: readonly Seat[]): void {
  const problem = name === 'outcome' ? outcomeProblem(answer, seats) : shapeProblem(answer, SCORES[name]);
  if (problem) throw new Fault('result', `${name} returned ${quote(answer)}: ${problem}`);
}

function outcomeProblem(answer: unknown, seats: readonly Seat[]): string | undefined {
  // The server takes any falsy answer for a match that goes on.
  if (!answer) return undefined;
  const { data, error } = outcome.safeParse(answer);
  if (error) return problemOf(error).problem;
  const ranked = data.standings.map(({ seat }) => seat);
  const unknown = ranked.find((seat) => seats.every(({ id }) => id !== seat));
  if (unknown !== undefined) return `there is no seat ${quote(unknown)}.`;
  const twice = ranked.find((seat, index) => ranked.indexOf(seat) < index);
  return twice && `${twice} has two standings.`;
}

function shapeProblem(answer: unknown, shape: z.ZodType | undefined): string | undefined {
  const error = shape?.safeParse(answer).error;
  return error && problemOf(error).problem;
}

export function checkHidesNothing(rules: Game, state: unknown): void {
  if (!rules.hidesNothing?.(state)) return;
  const found = firstDifference(rules.view(state, 'all'), rules.view(state, rules.eyes(state, [])));
  if (!found) return;
  const [all, spectator] = describeDifference('view', found);
  throw new Fault('hides', `hidesNothing is true, but for 'all' ${all}, and for a spectator it is ${spectator}.`);
}
