/** The few seconds of play that a card shows. Each is recorded from a match of bots when it is first asked for. */
import type { Demo, Game } from '../../shared/game.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Games } from '../game-catalogue.ts';
import { simulate } from '../matches/simulation.ts';
import { ReplayRecorder } from '../replays/recorder.ts';

export const DEMO_MS = 10_000;
/** Anyone can ask for a demo, so a game whose `demo` has many different answers gets only its first ones. */
export const MOST_DEMOS = 32;
/** Ends a demo in which match time never moves on. */
const MOST_STEPS = 10_000;

export class Demos {
  readonly #games: Games;
  /** By game, and then by what its `demo` answered. */
  readonly #recorded = new Map<string, Map<string, Promise<string | undefined>>>();

  constructor(games: Games) {
    this.#games = games;
  }

  /** The JSON of `{changes}`, as in a replay, or nothing if the game has no demo for these options. */
  async find(id: string, options: unknown): Promise<string | undefined> {
    const rules = this.#games.find(id)?.rules;
    const ask = (): Demo<unknown> | undefined => {
      const parsed = rules?.options.safeParse(options);
      return parsed?.success ? rules?.demo?.(parsed.data) : undefined;
    };
    const demo = this.#games.attempt(id, ask, undefined);
    if (!rules || !demo) return undefined;
    const recorded = this.#recorded.get(id) ?? new Map();
    this.#recorded.set(id, recorded);
    const key = JSON.stringify(demo);
    if (!recorded.has(key) && recorded.size < MOST_DEMOS) {
      const recording = record(rules, demo).catch((error) => this.#games.report(id, error));
      recorded.set(key, recording);
    }
    return recorded.get(key);
  }
}

async function record(rules: Game, { options: asked, players, seed, from }: Demo<unknown>): Promise<string> {
  const options = rules.options.parse(asked);
  const preview = rules.preview(options);
  if (preview instanceof Refusal) throw new Error(`Its demo cannot be played: ${preview.message}`);
  const recorder = new ReplayRecorder();
  let steps = 0;
  const add: ReplayRecorder['add'] = (match, views) => {
    if (++steps > MOST_STEPS) throw new Error('Its demo takes too many steps.');
    if (match.now < from) return;
    const seen = views.forSeats(match.lineup.cast.slice(0, 1).map(({ seat }) => seat));
    recorder.add(match, { withSecrets: () => seen, forSeats: () => seen });
  };
  await simulate(rules, {
    options,
    players,
    seed,
    until: from + DEMO_MS,
    recorder: { add },
    // The rooms' ticks share the thread.
    turnsPerYield: 1,
  });
  if (recorder.length === 0) throw new Error('Its demo is over before it begins.');
  return `{"changes":[${recorder.entries.join()}]}`;
}
