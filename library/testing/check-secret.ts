/** The twin test: two matches that differ only in a secret must look the same to whoever may not know it. */
import { z } from 'zod';
import type { Game, Registration, SeatId } from '../../shared/game.ts';
import { aFunction, checkRegistration, checkSettings, someOptions } from './arguments.ts';
import { describeDifference, firstDifference } from './check/difference.ts';
import { type Sights, watchOutsiders } from './check/outsiders.ts';
import type { OpenParty } from './party-types.ts';
import { GameRig } from './room/game-rig.ts';
import { openParty } from './room/open-party.ts';

type Twin = 0 | 1;

/** The twins must differ in at least one of `options`, `alter` and `play`. */
export interface SecretSettings<
  Options = unknown,
  State = unknown,
  Input = unknown,
  View = unknown,
  Names extends readonly string[] = string[],
> {
  /** The seats that may know the secret. By default none may. */
  readonly knownTo?: readonly SeatId[];
  /** Who joins after the host. */
  readonly names?: Names;
  readonly seed?: number;
  readonly options?: Partial<Options> | ((twin: Twin) => Partial<Options>);
  /** Puts each twin's secret into the state that `setup` made. */
  alter?(state: State, twin: Twin): State;
  /** Plays the match, which has started, for as long as the secret must be kept. */
  play?(room: OpenParty<Input, View, Names>, twin: Twin): Promise<unknown>;
}

const SETTINGS = {
  knownTo: z.array(z.string()),
  names: z.array(z.string()),
  seed: z.int(),
  options: z.union([someOptions, aFunction]),
  alter: aFunction,
  play: aFunction,
};

/** Plays both twins in real rooms. It rejects if a spectator, a big screen or a seat not in `knownTo` could tell them apart. */
export async function checkSecret<Options, State, Input, View, const Names extends readonly string[] = []>(
  game: Registration<Options, State, Input, View>,
  settings: SecretSettings<NoInfer<Options>, NoInfer<State>, NoInfer<Input>, NoInfer<View>, Names>,
): Promise<void> {
  checkRegistration('checkSecret', game);
  checkSettings('checkSecret', settings, SETTINGS);
  const one = await playTwin(game, settings as SecretSettings, 0);
  const other = await playTwin(game, settings as SecretSettings, 1);
  if (!firstDifference(one.states, other.states))
    throw new Error(
      'checkSecret: the twins never differ, so nothing was tested. Use `twin` in options, alter or play.',
    );

  for (const who of new Set([...one.seen.keys(), ...other.seen.keys()])) {
    const [first = [], second = []] = [one.seen.get(who), other.seen.get(who)];
    for (let index = 0; index < Math.max(first.length, second.length); index++) {
      const [own, twin] = [first[index], second[index]];
      const found = own?.name === twin?.name && firstDifference(own?.value, twin?.value);
      if (found === undefined) continue;
      const [was, but] = found
        ? describeDifference(own?.name ?? '', found)
        : [`the next message is ${own?.name ?? 'missing'}`, twin?.name ?? 'missing'];
      throw new Error(
        `The game "${game.id}" gives its secret away to ${who}.\nIn twin 0 ${was}, and in twin 1 it is ${but}.`,
      );
    }
  }
}

async function playTwin(game: Registration, settings: SecretSettings, twin: Twin): Promise<Sights> {
  const { knownTo = [], names = [], seed = 1, options = {}, alter, play } = settings;
  const setup: Game['setup'] = (...given) => {
    const state = game.rules.setup(...given);
    return alter ? alter(state, twin) : state;
  };
  const rig = new GameRig([{ ...game, rules: Object.assign(Object.create(game.rules), game.rules, { setup }) }]);
  const room = await openParty(rig, typeof options === 'function' ? options(twin) : options, names, seed);
  const unknown = knownTo.find((seat) => room.host.room.seats.every(({ id }) => id !== seat));
  if (unknown !== undefined) throw new TypeError(`checkSecret: knownTo: there is no seat "${unknown}".`);
  rig.watchers = [await rig.join('Spectator', { role: 'spectator' }), await rig.join('', { role: 'display' })];
  const sights = watchOutsiders(rig, game.rules, knownTo);
  await room.party.start(room.host);
  await play?.(room, twin);
  await rig.pass(0);
  if (rig.watchers.some(({ closeCode }) => closeCode !== undefined))
    throw new Error('checkSecret: its spectator or big screen was put out of the room, so it could not watch.');
  return sights();
}
