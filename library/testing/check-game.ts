import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { problemOf } from '../../shared/client-messages.ts';
import type { Registration, SeatId } from '../../shared/game.ts';
import type { Random } from '../../shared/random.ts';
import { Refusal } from '../../shared/refusal.ts';
import { aFunction, checkRegistration, checkSettings, someOptions } from './arguments.ts';
import { checkHidesNothing } from './check/answers.ts';
import { quote } from './check/difference.ts';
import { Fault } from './check/fault.ts';
import { Guard } from './check/guard.ts';
import { tellSeats, tellSteps } from './check/journal.ts';
import { inWorld } from './check/outside-world.ts';
import { repeatStep } from './check/repeat.ts';
import { Trial, type TrialSettings } from './check/trial.ts';

export interface CheckSettings<Options = unknown, Input = unknown, View = unknown> {
  readonly options?: Partial<Options>;
  /** The default is 20. */
  readonly matches?: number;
  /** Of the first match; each later one has the next. The default is 1. */
  readonly seed?: number;
  /** How many seats are filled at the start, if the required ones are fewer. By default it varies. */
  readonly players?: number;
  /** After this many inputs, ticks and changes of seat, a match is given up. The default is 5,000. */
  readonly steps?: number;
  /** Lets the check pass although a match has not ended within `steps`. */
  readonly endless?: boolean;
  /** With `false`, nobody comes, goes, drops or changes seats. */
  readonly churn?: boolean;
  /** What a person sends, or `undefined` for nothing. The game may refuse it. */
  input?(view: View, seat: SeatId, random: Random): Input | undefined;
}

const count = z.int().min(1);
const SETTINGS = {
  options: someOptions,
  matches: count,
  seed: z.int(),
  players: count,
  steps: count,
  endless: z.boolean(),
  churn: z.boolean(),
  input: aFunction,
};

/** Plays seeded matches with people coming and going, and rejects with a report of the first fault. */
export async function checkGame<Options, Input, View>(
  game: Registration<Options, unknown, Input, View>,
  settings: NoInfer<CheckSettings<Options, Input, View>> = {},
): Promise<void> {
  checkRegistration('checkGame', game);
  checkSettings('checkGame', settings, SETTINGS);
  const { matches = 20, seed = 1 } = settings;
  const terms = termsOf(game, settings as CheckSettings);
  for (let played = 0; played < matches; played++) {
    checkMatch(game, seed + played, terms);
    await setImmediate();
  }
}

function termsOf(game: Registration, settings: CheckSettings): TrialSettings {
  const { players, steps = 5000, endless = false, churn = true, input } = settings;
  const { rules } = new Guard(game.rules);
  const { data: options, error } = rules.options.safeParse(settings.options ?? {});
  if (error) throw new TypeError(`checkGame: options: ${problemOf(error).problem}`);
  try {
    const preview = rules.preview(options);
    if (preview instanceof Refusal) throw new TypeError(`checkGame: options: ${preview.message}`);
    const seats = rules.seats(options);
    if ((players ?? 1) > seats.length) throw new TypeError(`checkGame: these options have ${seats.length} seats.`);
    const bots = seats.flatMap((seat) => seat.bots);
    const unknown = bots.find((name) => !Object.hasOwn(rules.bots, name));
    if (unknown !== undefined) throw new Fault('stall', `A seat offers the bot "${unknown}", which is not in bots.`);
    if (bots.length === 0 && !input && !rules.autoplay) {
      const ways = 'Give the game legalInputs, a bot or autoplay, or give checkGame an input function.';
      throw new TypeError(`checkGame: nothing can play "${game.id}". ${ways}`);
    }
    return { options, seats, players, steps, endless, churn, input };
  } catch (fault) {
    throw fault instanceof Fault ? report(game, fault, [`Options: ${quote(options)}`]) : fault;
  }
}

function checkMatch(game: Registration, seed: number, terms: TrialSettings): void {
  const trial = new Trial(game.rules, seed, terms);
  const read = new Set<string>();
  /** The step that is being looked at again, once the match has been played. */
  let revisited: number | undefined;
  try {
    const ended = inWorld(seed, false, read, () => trial.play());
    // Backwards, so that a variable outside the state is wrong even if `setup` resets it.
    inWorld(seed, true, read, () => {
      for (revisited = trial.steps.length - 1; revisited >= 0; revisited--) repeatStep(trial, revisited, read);
    });
    // Only now, since views that are not repeatable would differ too.
    for (const [index, { after }] of trial.steps.entries()) {
      revisited = index;
      if (after && !(after instanceof Refusal)) checkHidesNothing(game.rules, after.state);
    }
    if (ended || terms.endless) return;
    const advice =
      'If it only needs longer, give more `steps` or shorter options. If it need not end, give `endless: true`.';
    throw new Fault('unfinished', `There is no outcome after ${terms.steps} steps. ${advice}`);
  } catch (error) {
    const fault = error instanceof Fault ? error : new Fault('throw', String(error), error);
    const index = revisited ?? trial.steps.length - 1;
    const { before, event } = trial.steps[index] ?? {};
    const { lineup } = event?.type === 'reseat' ? event : (before ?? trial.setup);
    throw report(game, fault, [
      `Seed ${seed}, step ${index}:`,
      ...tellSteps(trial.steps, index),
      `Seats: ${tellSeats(lineup)}`,
      `Options: ${quote(terms.options)}`,
      `To play only this match, add { seed: ${seed}, matches: 1 } to the settings.`,
    ]);
  }
}

function report({ id }: Registration, { headline, message, cause }: Fault, lines: readonly string[]): Error {
  const text = [`The game "${id}" ${headline}.`, message, '', ...lines].join('\n');
  return new Error(text, cause === undefined ? undefined : { cause });
}
