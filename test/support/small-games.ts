/** Rules of a few lines each, with no bots of their own, to try the checks and the free bots on. */
import { z } from 'zod';
import { register } from '../../shared/game.ts';
import { Random } from '../../shared/random.ts';
import { Refusal } from '../../shared/refusal.ts';

export const PAIR = ['player1', 'player2'];
export const otherOf = (seat) => PAIR.find((other) => other !== seat);
export const no = (code) => new Refusal(code, {}, 'Not now.');
export const gameOf = (rules, changes = {}) => register('small', { en: 'Small' }, { ...rules, ...changes });

/** For two, who take turns. `winner` is a seat, `'draw'` or null. */
export const duel = {
  options: z.strictObject({}),
  input: z.int().min(0),
  preview: () => null,
  seats: () => PAIR.map((id) => ({ id, required: true, bots: [], standIn: true })),
  next: ({ turn }) => ({ waitingFor: [turn], realTime: false }),
  tick: (state) => state,
  reseat: (state) => state,
  eyes: () => [],
  view: (state) => state,
  hidesNothing: () => true,
  outcome: ({ winner }) =>
    winner
      ? { standings: PAIR.map((seat) => ({ seat, rank: winner === otherOf(seat) ? 2 : 1, score: +(seat === winner) })) }
      : undefined,
};

/** Each adds 1 or 2, and whoever reaches the goal wins. */
export const counting = {
  ...duel,
  options: z.strictObject({ goal: z.int().default(10) }),
  input: z.int().min(1).max(2),
  setup: ({ goal }) => ({ goal, total: 0, said: [], turn: 'player1', winner: null }),
  act(state, seat, add) {
    if (seat !== state.turn) return no('not-your-turn');
    const total = state.total + add;
    const winner = total >= state.goal ? seat : null;
    return { ...state, total, said: [...state.said, add], turn: otherOf(seat), winner };
  },
  legalInputs: ({ turn }, seat) => (seat === turn ? [1, 2] : []),
};

/** In real time, whoever has pulled more after 20 ticks wins. */
export const tug = {
  ...duel,
  setup: () => ({ rope: 0, at: 0, winner: null }),
  act: (state, seat, pull) => ({ ...state, rope: state.rope + (seat === 'player1' ? 1 : -1) * Math.min(pull, 1) }),
  tick: (state, at) => ({ ...state, at, winner: at < 2000 ? null : state.rope ? PAIR[+(state.rope < 0)] : 'draw' }),
  next: ({ at }) => ({ wakeAt: at + 100, waitingFor: PAIR, realTime: true }),
  legalInputs: () => [0, 1],
};

/** Each has a die that only they see, and the match ends when both have spoken. */
export const bluff = {
  ...duel,
  setup(_options, _roster, seed) {
    const random = Random.fromSeed(seed);
    return { dice: { player1: 1 + random.below(6), player2: 1 + random.below(6) }, said: {}, winner: null };
  },
  act(state, seat, claim) {
    const said = { ...state.said, [seat]: claim };
    return { ...state, said, winner: PAIR.every((one) => one in said) ? 'draw' : null };
  },
  next: ({ said }) => ({ waitingFor: PAIR.filter((seat) => !(seat in said)), realTime: false }),
  eyes: (_state, seats) => seats,
  view: ({ dice, said }, eyes) => ({ said, dice: (eyes === 'all' ? PAIR : eyes).map((seat) => dice[seat]) }),
  hidesNothing: undefined,
  legalInputs: () => [1, 6],
};
