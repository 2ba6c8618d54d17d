// Two players take turns to put out any number of lanterns on one string. Whoever puts out the last one wins.
import { Random, refuser, register, z } from 'lantern-arcade';

const SEATS = ['player1', 'player2'];
const LONGEST = 7;

const refuse = refuser({
  'not-your-turn': () => 'It is not your turn.',
  'already-dark': () => 'That lantern is not lit.',
});

/** Every move that can be made: on this string, leave so many lit. */
function movesOf(lit) {
  return lit.flatMap((count, string) => Array.from({ length: count }, (_, leave) => ({ string, leave })));
}

/** This is Nim, so a move wins if the counts that it leaves XOR to zero. */
function wins(lit, { string, leave }) {
  return lit.with(string, leave).reduce((sum, count) => sum ^ count) === 0;
}

/** @type {import('lantern-arcade').Game<{ strings: number }, State, { string: number, leave: number }, State>} */
const rules = {
  options: z.strictObject({ strings: z.int().min(2).max(5).default(3) }),
  input: z.object({ string: z.int().min(0), leave: z.int().min(0) }),
  preview: () => null,
  seats: () => SEATS.map((id) => ({ id, required: true, bots: ['moth', 'owl'], standIn: true })),

  setup({ strings }, _roster, seed) {
    const lengths = Array.from({ length: LONGEST - 1 }, (_, index) => index + 2);
    const hung = Random.fromSeed(seed).shuffled(lengths).slice(0, strings).sort();
    return { hung, lit: hung, turn: SEATS[0], winner: null };
  },

  act(state, seat, { string, leave }) {
    if (seat !== state.turn) return refuse('not-your-turn');
    if (leave >= (state.lit[string] ?? 0)) return refuse('already-dark');
    const lit = state.lit.with(string, leave);
    if (lit.every((count) => count === 0)) return { ...state, lit, turn: null, winner: seat };
    return { ...state, lit, turn: SEATS.find((other) => other !== seat) };
  },

  // There is no clock, and a bot stands in for whoever is away.
  next: ({ turn }) => ({ waitingFor: turn ? [turn] : [], realTime: false }),
  tick: (state) => state,
  reseat: (state) => state,

  // There are no secrets, so everyone shares one view.
  eyes: () => [],
  view: (state) => state,
  hidesNothing: () => true,

  outcome({ winner }) {
    if (!winner) return undefined;
    const loser = SEATS.find((seat) => seat !== winner);
    return {
      standings: [
        { seat: winner, rank: 1, score: 1 },
        { seat: loser, rank: 2, score: 0 },
      ],
    };
  },

  // This adds the bots `random` and `search` to the two below.
  legalInputs: ({ lit, turn }, seat) => (seat === turn ? movesOf(lit) : []),

  bots: {
    moth: ({ lit }, _seat, _memory, random) => ({ input: random.pick(movesOf(lit)) }),
    owl: ({ lit }, _seat, _memory, random) => ({
      input: movesOf(lit).find((move) => wins(lit, move)) ?? random.pick(movesOf(lit)),
    }),
  },
};

/** @typedef {{ hung: number[], lit: number[], turn: string | null, winner: string | null }} State */

export const lastLight = register('last-light', { en: 'Last Light' }, rules, new URL('screen', import.meta.url));
