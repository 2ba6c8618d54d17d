/** A game's rules, wrapped so that each call is checked, and a fault is thrown as a `Fault`. */
import { deepFreeze } from '../../../server/matches/state/freeze.ts';
import { formatPath, storageProblem } from '../../../server/matches/state/storable.ts';
import { problemOf } from '../../../shared/client-messages.ts';
import type { Bot, Game, Next, Seat, SeatId } from '../../../shared/game.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { checkResult } from './answers.ts';
import { firstDifference, isObject, quote } from './difference.ts';
import { Fault } from './fault.ts';

type Call = (...given: unknown[]) => unknown;

const MAKERS = ['setup', 'act', 'tick', 'reseat'];
/** What these return is stored or sent. */
const TELLERS = ['preview', 'view', 'progress', 'remember', 'board', 'outcome', 'cover', 'rate', 'status', 'report'];
/** How engines word a write to a frozen object. */
const FROZEN = /read.?only|not extensible|Cannot (delete|redefine|remove)/i;
/** What a report calls the arguments of each function that takes more than a state. */
const PARAMETERS: Readonly<Record<string, readonly string[]>> = {
  preview: ['options', 'memory'],
  seats: ['options'],
  plan: ['options'],
  board: ['options', 'state'],
  setup: ['options', 'roster', 'seed', 'memory'],
  act: ['state', 'seat', 'input'],
  reseat: ['state', 'roster', 'now', 'returning'],
  legalInputs: ['view'],
};
const BOT_PARAMETERS = ['view', 'seat', 'memory'];

interface BotInput {
  readonly who: string;
  readonly seat: SeatId;
  readonly input: unknown;
  refusal?: Refusal;
}

export class Guard {
  readonly rules: Game;
  /** The inputs of bots in the step at hand, which the match's driver does not tell. */
  #played: BotInput[] = [];
  /** Every state is frozen once it has been found to be JSON, so a write to it throws at the guilty line. */
  readonly #frozen = new WeakSet<object>();
  readonly #seats: readonly Seat[];

  /** `seats` are those that an outcome may rank. */
  constructor(game: Game, seats: readonly Seat[] = []) {
    this.#seats = seats;
    const rules = this.#wrapAll(game);
    const bots = Object.entries(game.bots).map(([name, bot]) => [name, this.#wrapBot(name, bot, game)]);
    this.rules = {
      ...rules,
      ...(game.tables && { tables: this.#wrapAll(game.tables) }),
      bots: Object.fromEntries(bots),
      act: (state, seat, input, now) => this.#noteRefusal(rules.act(state, seat, input, now), seat, input),
      next: (state) => checkNext(rules.next(state)),
    };
  }

  /** Runs one step of the driver, and tells what each bot sent in it. */
  watchBots<Value>(step: () => Value, tell: (played: string) => void): Value {
    this.#played = [];
    try {
      return step();
    } catch (error) {
      const bot = this.#played.at(-1);
      if (error instanceof Fault || !bot?.refusal) throw error;
      throw new Fault('bot', refusedInput(bot.who, bot.seat, bot.input, bot.refusal));
    } finally {
      for (const { seat, input } of this.#played) tell(`the bot in ${seat} sends ${quote(input)}`);
    }
  }

  freeze<Value>(value: Value): Value {
    return deepFreeze(value, this.#frozen);
  }

  #wrapAll<Members extends object>(members: Members): Members {
    const wrapped: Record<string, unknown> = {};
    // A game may be an instance of a class, whose methods are not its own members.
    const inherited = Object.getOwnPropertyNames(Object.getPrototypeOf(members) ?? {});
    for (const name of [...Object.keys(members), ...inherited.filter((name) => !(name in {}))]) {
      const member = Reflect.get(members, name);
      wrapped[name] = typeof member === 'function' ? this.#wrap(name, member.bind(members)) : member;
    }
    return wrapped as Members;
  }

  #wrap(name: string, call: Call): Call {
    const [makesState, tells] = [MAKERS.includes(name), TELLERS.includes(name)];
    return (...given) => {
      const answer = attempt(name, call, given, PARAMETERS[name] ?? ['state']);
      if (answer instanceof Refusal && (name === 'act' || name === 'preview')) return answer;
      if (tells && (answer !== undefined || name === 'view')) this.#checkJson(name, answer, name, true);
      checkResult(name, answer, this.#seats);
      // The match keeps a player's progress, and hands it to `reseat`.
      if (name === 'progress') return this.freeze(answer);
      if (!makesState) return answer;
      if (answer === undefined) throw new Fault('json', `${name} returned nothing. It must return the state.`);
      this.#checkJson(name, answer, 'state', false);
      return this.freeze(answer);
    };
  }

  #wrapBot(name: string, bot: Bot<unknown, unknown>, game: Game): Bot<unknown, unknown> {
    const who = `The bot "${name}"`;
    return (view, seat, remembered, ...rest) => {
      const decision = attempt(who, bot as Call, [view, seat, this.freeze(remembered), ...rest], BOT_PARAMETERS);
      if (!isObject(decision) || !('input' in decision))
        throw new Fault('bot', `${who} returned ${quote(decision)} for ${seat}. It must return { input }.`);
      const { input, memory } = decision;
      if (memory !== undefined) this.#checkJson(who, memory, 'memory', true);
      const passes = input === undefined && game.legalInputs;
      const error = passes ? undefined : game.input.safeParse(input).error;
      if (error) {
        const detail = `${who} sent ${quote(input)} for ${seat}, which fails the input schema`;
        throw new Fault('bot', `${detail}: ${problemOf(error).problem}`);
      }
      this.#played.push({ who, seat, input });
      return decision as never;
    };
  }

  #noteRefusal(answer: unknown, seat: SeatId, input: unknown): unknown {
    const bot = this.#played.at(-1);
    if (answer instanceof Refusal && bot?.seat === seat && bot.input === input) bot.refusal = answer;
    return answer;
  }

  #checkJson(source: string, value: unknown, root: string, optionalMembers: boolean): void {
    const problem = storageProblem(value, root, { sound: this.#frozen, optionalMembers });
    if (problem) throw new Fault('json', `${source} returned this: ${problem}`);
  }
}

export function refusedInput(who: string, seat: SeatId, input: unknown, { code, message }: Refusal): string {
  return `${who} gave ${quote(input)} for ${seat}, which was refused as ${code}: ${message}`;
}

function attempt(name: string, call: Call, given: readonly unknown[], parameters: readonly string[]): unknown {
  try {
    return call(...given);
  } catch (error) {
    if (error instanceof Fault) throw error;
    const { name: kind, message = quote(error) } = (error ?? {}) as Partial<Error>;
    if (kind !== 'TypeError' || !FROZEN.test(message)) throw new Fault('throw', `${name} threw: ${message}`, error);
    const { root, path = 'an object that is part of a state' } = findWrite(call, given, parameters) ?? {};
    const isMemory = parameters === BOT_PARAMETERS && root === 'memory';
    throw new Fault(isMemory ? 'memory' : 'mutation', `${name} wrote to ${path}. Make a changed copy instead.`, error);
  }
}

/** Calls again with copies that are not frozen, to see what becomes of them. */
function findWrite(
  call: Call,
  given: readonly unknown[],
  parameters: readonly string[],
): { root: string; path: string } | undefined {
  const copies = given.map((value, index) => (index < parameters.length ? structuredClone(value) : value));
  try {
    call(...copies);
  } catch {
    // What it changed before it threw still shows.
  }
  for (const [index, root] of parameters.entries()) {
    const found = firstDifference(given[index], copies[index]);
    if (found) return { root, path: formatPath(root, found.path) };
  }
  return undefined;
}

function checkNext(next: Next): Next {
  if (!Array.isArray(next?.waitingFor))
    throw new Fault('stall', `next returned ${quote(next)}, with no list of seats in waitingFor.`);
  const { wakeAt } = next;
  if (wakeAt !== undefined && (typeof wakeAt !== 'number' || Number.isNaN(wakeAt)))
    throw new Fault('stall', `next gave a wakeAt of ${quote(wakeAt)}. Give a time, or leave it out.`);
  return next;
}
