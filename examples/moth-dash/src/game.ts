// Moths gather sparks, steal them from each other's trails, and fly them home. This is what the server calls.
import { type Game, playerSeats, Random, register, type SeatId, unchangedSeats, z } from 'lantern-arcade';
import { flutter } from './bot.ts';
import { hatch, kindle, tick } from './flight.ts';
import { TICK_MS } from './garden.ts';
import type { Input, Options, State, View } from './types.ts';

const SEATS = playerSeats(['flutter'])
  .slice(0, 8)
  .map((seat, index) => ({ ...seat, required: index < 2, standIn: true }));

const scoreOf = ({ moths }: State, seat: SeatId): number => moths.find((moth) => moth.seat === seat)?.score ?? 0;

export const rules: Game<Options, State, Input, View> = {
  options: z.strictObject({ seconds: z.int().min(10).max(180).default(60) }),
  input: z.object({ steer: z.enum(['up', 'left', 'down', 'right']) }),
  preview: () => null,
  seats: () => SEATS,
  bots: { flutter },

  setup({ seconds }, roster, seed) {
    const moths = roster.map(({ seat }, index) => hatch(seat, (360 * index) / roster.length, 0));
    return kindle({ time: 0, endsAt: 1000 * seconds, moths, sparks: [], roster, random: Random.fromSeed(seed).state });
  },

  // An input only notes what the player wants. Everyone moves in `tick`, which waits for nobody.
  act(state, seat, { steer }) {
    if (state.moths.some((moth) => moth.seat === seat && moth.steer === steer)) return state;
    return { ...state, moths: state.moths.map((moth) => (moth.seat === seat ? { ...moth, steer } : moth)) };
  },
  next: ({ time, moths }) => ({ realTime: true, wakeAt: time + TICK_MS, waitingFor: moths.map(({ seat }) => seat) }),
  tick,

  // A newcomer gets a new moth, and someone who comes back gets the score that `progress` kept for them.
  progress: scoreOf,
  score: scoreOf,
  reseat(state, roster, _now, returning = {}) {
    const stayed = unchangedSeats(state.roster, roster);
    const moths = roster.map(({ seat }, index) => {
      const kept = state.moths.find((moth) => moth.seat === seat && stayed.includes(seat));
      return kept ?? hatch(seat, 45 * index, Number(returning[seat] ?? 0));
    });
    return { ...state, roster, moths };
  },

  // All see alike. Only the generator is kept back, since it foretells the sparks.
  eyes: () => [],
  hidesNothing: () => true,
  view: ({ time, endsAt, moths, sparks }) => ({ time, endsAt, moths, sparks }),

  outcome({ time, endsAt, moths }) {
    if (time < endsAt) return undefined;
    const rankOf = (score: number): number => 1 + moths.filter((other) => other.score > score).length;
    return { standings: moths.map(({ seat, score }) => ({ seat, score, rank: rankOf(score) })) };
  },

  demo: () => ({ options: {}, players: 5, seed: 1, from: 4000 }),
  feats: (before, after) =>
    after.moths.flatMap(({ seat, deed }) => {
      if (!deed || deed.at <= before.time) return [];
      const merit = Math.min(1, deed.value / (deed.kind === 'theft' ? 10 : 100));
      return merit >= 0.2 ? [{ kind: deed.kind, seat, value: deed.value, merit }] : [];
    }),
};

export default register('moth-dash', { en: 'Moth Dash' }, rules, new URL('screen', import.meta.url));
