import { z } from 'zod';
import { register } from '../../shared/game.ts';
import { Refusal } from '../../shared/refusal.ts';

/**
 * A turn-based game with secrets, to test rooms with. Everyone says a number that only they can see; the round ends
 * when all who are present have, or after ten seconds. It throws, on request, from any of its functions.
 */
const trip = (state, place) => {
  if (state.trap === place) throw new Error(`A fault in ${place}.`);
  return state;
};
const silent = (state) =>
  state.roster.filter(({ seat, away }) => !away && !(seat in state.said)).map(({ seat }) => seat);

export const riddle = register(
  'riddle',
  { en: 'Riddle' },
  {
    options: z.strictObject({
      rounds: z.int().min(1).default(2),
      secret: z
        .string()
        .default('plain')
        .meta({ private: true, examples: ['plain'] }),
    }),
    input: z.object({ say: z.int(), trap: z.string().optional() }),
    signal: z.strictObject({ wave: z.boolean() }),
    preview: ({ secret }, memory = 0) => ({ letters: secret.length, played: memory }),
    seats: () => [1, 2, 3].map((place) => ({ id: `player${place}`, required: false, bots: ['seven'], standIn: false })),
    setup: ({ rounds }, roster, _seed, memory = 0) => ({
      rounds,
      roster,
      round: 1,
      said: {},
      deadline: 10_000,
      memory,
    }),
    act: (state, seat, { say, trap }) =>
      say < 0
        ? new Refusal('negative', { say }, 'Too low.')
        : trip({ ...state, trap, said: { ...state.said, [seat]: say } }, 'act'),
    tick: (state, now) => trip({ ...state, round: state.round + 1, said: {}, deadline: now + 10_000 }, 'tick'),
    reseat: (state, roster) => trip({ ...state, roster }, 'reseat'),
    next: (state) => ({
      wakeAt: silent(state).length > 0 ? state.deadline : 0,
      waitingFor: silent(state),
      realTime: false,
    }),
    eyes: (_state, seats) => seats,
    view: (state, eyes) => ({
      round: trip(state, 'view').round,
      deadline: state.deadline,
      silent: silent(state),
      mine: (eyes === 'all' ? Object.keys(state.said) : eyes).map((seat) => state.said[seat] ?? null),
    }),
    outcome: ({ round, rounds, roster }) =>
      round > rounds ? { standings: roster.map(({ seat }) => ({ seat, rank: 1, score: 0 })) } : undefined,
    remember: ({ memory }) => memory + 1,
    bots: { seven: () => ({ input: { say: 7 } }) },
  },
);
