// Everyone picks a number in secret. A number that only one player has picked scores its value.
import {
  type Game,
  type MatchTime,
  playerSeats,
  Random,
  refuser,
  register,
  type SeatId,
  unchangedSeats,
  z,
} from 'lantern-arcade';
import type { Input, Options, State, View } from './types.ts';

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const SHOW_MS = 4000;

const refuse = refuser({
  'already-picked': () => 'You have picked already.',
  'too-late': () => 'Wait for the next round.',
});

function pointsFor(state: State, number: number): number {
  return number === state.golden ? 2 * number : number;
}

function scoreOf(state: State, seat: SeatId): number {
  return state.scores[seat] ?? 0;
}

function yetToPick({ stage, roster, picks }: State): SeatId[] {
  if (stage !== 'picking') return [];
  return roster.filter(({ seat, away }) => !away && picks[seat] === undefined).map(({ seat }) => seat);
}

function beginRound(state: Omit<State, 'stage' | 'deadline' | 'golden' | 'picks'>, now: MatchTime): State {
  const random = new Random(state.random);
  const golden = random.pick(NUMBERS.slice(2, 7));
  const deadline = now + 1000 * state.seconds;
  return { ...state, round: state.round + 1, stage: 'picking', deadline, golden, picks: {}, random: random.state };
}

function showPicks(state: State, now: MatchTime): State {
  const scores = { ...state.scores };
  for (const [seat, pick] of Object.entries(state.picks)) {
    const isAlone = Object.values(state.picks).filter((other) => other === pick).length === 1;
    if (isAlone) scores[seat] = scoreOf(state, seat) + pointsFor(state, pick);
  }
  return { ...state, stage: 'showing', deadline: now + SHOW_MS, scores };
}

const rules: Game<Options, State, Input, View> = {
  options: z.strictObject({
    rounds: z.int().min(1).max(20).default(5),
    seconds: z.int().min(5).max(60).default(15),
  }),
  input: z.object({ pick: z.literal(NUMBERS) }),
  preview: () => null,
  // Bots fill the first three seats if people do not.
  seats: () => playerSeats(['magpie']).map((seat, index) => ({ ...seat, required: index < 3 })),
  tables: { plan: () => ({ size: 6 }) },
  // The card before a match shows bots playing.
  demo: () => ({ options: {}, players: 4, seed: 1, from: 0 }),

  setup: (options, roster, seed) =>
    beginRound({ ...options, roster, round: 0, scores: {}, random: Random.fromSeed(seed).state }, 0),

  act(state, seat, { pick }) {
    if (state.stage !== 'picking') return refuse('too-late');
    if (state.picks[seat] !== undefined) return refuse('already-picked');
    return { ...state, picks: { ...state.picks, [seat]: pick } };
  },

  next(state) {
    const waitingFor = yetToPick(state);
    const allHavePicked = state.stage === 'picking' && waitingFor.length === 0 && Object.keys(state.picks).length > 0;
    // A time that has passed means at once.
    return { waitingFor, wakeAt: allHavePicked ? 0 : state.deadline, realTime: false };
  },

  tick(state, now) {
    if (state.stage === 'picking') return showPicks(state, now);
    return state.round < state.rounds ? beginRound(state, now) : { ...state, stage: 'over' };
  },

  // A newcomer inherits nothing, and someone who comes back gets the score that `progress` kept for them.
  progress: scoreOf,
  score: scoreOf,
  reseat(state, roster, _now, returning = {}) {
    const stayed = unchangedSeats(state.roster, roster);
    const picks = Object.entries(state.picks).filter(([seat]) => stayed.includes(seat));
    const scores = roster.map(({ seat }) => [
      seat,
      stayed.includes(seat) ? scoreOf(state, seat) : (returning[seat] ?? 0),
    ]);
    return { ...state, roster, picks: Object.fromEntries(picks), scores: Object.fromEntries(scores) };
  },

  eyes: (_state, seats) => seats,
  view(state, eyes) {
    const { round, rounds, stage, deadline, golden, picks } = state;
    const maySee = (seat: SeatId): boolean => stage !== 'picking' || eyes === 'all' || eyes.includes(seat);
    const cards = NUMBERS.map((number) => ({ number, points: pointsFor(state, number) }));
    const players = state.roster.map(({ seat }) => ({
      seat,
      score: scoreOf(state, seat),
      hasPicked: picks[seat] !== undefined,
      pick: maySee(seat) ? (picks[seat] ?? null) : null,
    }));
    return { round, rounds, stage, deadline, golden, cards, players };
  },

  outcome(state) {
    if (state.stage !== 'over') return undefined;
    const scores = state.roster.map(({ seat }) => ({ seat, score: scoreOf(state, seat) }));
    const rankOf = (score: number): number => 1 + scores.filter((other) => other.score > score).length;
    return { standings: scores.map(({ seat, score }) => ({ seat, score, rank: rankOf(score) })) };
  },

  bots: {
    // It picks any of the best cards, and looks further down when there are more players.
    magpie({ cards, players }, _seat, _memory, random) {
      const best = cards.toSorted((one, other) => other.points - one.points).slice(0, players.length + 1);
      return { input: { pick: random.pick(best).number } };
    },
  },
};

export default register('lone-number', { en: 'Lone Number' }, rules, new URL('screen', import.meta.url));
