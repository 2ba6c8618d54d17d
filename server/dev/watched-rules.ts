/** A game's rules, wrapped so that a throw says which member it came from, and so that the inputs of bots can be listed. */
import type { Act } from '../../shared/dev-protocol.ts';
import type { Game } from '../../shared/game.ts';
import type { Json } from '../../shared/json.ts';
import { Refusal } from '../../shared/refusal.ts';
import { GameFault } from './faults.ts';

/** The members that hold further functions. */
const GROUPS = ['bots', 'tables', 'profile'];
const RETURN_STATE = ['setup', 'act', 'tick', 'reseat'];

/** Rules are synchronous, so one list serves every match. */
let heard: Act[] | undefined;

/** Adds each call of `act` that `play` leads to, even one that throws, to `acts`. */
export function noteActs<Value>(acts: Act[] | undefined, play: () => Value): Value {
  const outer = heard;
  heard = acts;
  try {
    return play();
  } finally {
    heard = outer;
  }
}

export function watched(game: Game): Game {
  const rules = withNamedThrows(game, '');
  const act: Game['act'] = (state, seat, input, now) => {
    const called = { seat, input: input as Json };
    heard?.push(called);
    const answer = rules.act(state, seat, input, now);
    if (answer instanceof Refusal) Object.assign(called, { refusal: answer.message });
    return answer;
  };
  // What a searching bot only tries out is not noted.
  const bots = Object.entries(rules.bots).map(([name, bot]) => [
    name,
    (...values: Parameters<typeof bot>) => noteActs(undefined, () => bot(...values)),
  ]);
  return { ...rules, act, bots: Object.fromEntries(bots) };
}

function withNamedThrows<Members extends object>(members: Members, prefix: string): Members {
  const prototype = Object.getPrototypeOf(members);
  const methods = prototype && prototype !== Object.prototype ? Object.getOwnPropertyNames(prototype) : [];
  const entries = [...methods, ...Object.keys(members)].map((name) => {
    const member = members[name as keyof Members];
    if (member && GROUPS.includes(prefix + name)) return [name, withNamedThrows(member, `${name}.`)];
    if (typeof member !== 'function') return [name, member];
    const call = (...values: unknown[]): unknown => {
      let answer: unknown;
      try {
        answer = member.apply(members, values);
      } catch (error) {
        const during = prefix === 'bots.' ? `the bot in ${values[1]} was asked for an input` : undefined;
        throw Object.assign(new GameFault(`${prefix}${name} threw`, error), { during });
      }
      if (answer !== undefined || !RETURN_STATE.includes(prefix + name)) return answer;
      throw new GameFault(
        `${name} returned nothing`,
        undefined,
        'It must return a state, even if that has not changed.',
      );
    };
    return [name, call];
  });
  return Object.fromEntries(entries);
}
