/** `lantern simulate`. */
import { z } from 'zod';
import { problemOf } from '../../shared/client-messages.ts';
import type { Game, MatchTime, Standing } from '../../shared/game.ts';
import { Refusal } from '../../shared/refusal.ts';
import { Failure, UsageError } from '../failure.ts';
import { type Simulation, seatsFor, simulate } from '../matches/simulation.ts';
import { cutShortResult } from '../matches/state/result.ts';
import { plural } from './plural.ts';

/** Some modes have no end of their own, such as a colony on a map that needs building. */
const LONGEST_PLAY_MS = 60 * 60_000;

export interface SimulateFlags {
  readonly options: object;
  readonly players?: number;
  readonly bot?: string;
  readonly games: number;
  readonly seed: number;
  readonly json?: boolean;
}

interface SimulatedGame {
  readonly seed: number;
  readonly standings: readonly (Standing & { readonly bot: string | null })[];
  readonly playMs: MatchTime;
  /** It was still running after `LONGEST_PLAY_MS`, and is placed as it stood. */
  readonly cutShort?: true;
  readonly view: unknown;
}

export async function simulateGames(rules: Game, flags: SimulateFlags): Promise<void> {
  const simulation = checked(rules, flags);
  const played: Omit<SimulatedGame, 'view'>[] = [];
  for (let index = 0; index < flags.games; index++) {
    const { view, ...game } = await playOne(rules, { ...simulation, seed: flags.seed + index });
    console.log(flags.json ? JSON.stringify({ ...game, view }) : describe(game));
    if (!flags.json) played.push(game);
  }
  if (played.length > 1) console.log(summarize(played));
}

function checked(rules: Game, { options: asked, players = 1, bot, seed, games }: SimulateFlags): Simulation {
  const { data: options, error } = rules.options.safeParse(asked);
  const isUnknown = error?.issues[0]?.code === 'unrecognized_keys';
  const names = isUnknown
    ? `. There are: ${Object.keys(z.toJSONSchema(rules.options).properties ?? {}).join(', ')}.`
    : '';
  if (error) throw new UsageError(`--options: ${problemOf(error).problem}${names}`);
  const preview = rules.preview(options);
  if (preview instanceof Refusal) throw new UsageError(`--options: ${preview.message}`);
  const seats = rules.seats(options);
  if (players > seats.length) throw new UsageError(`--players: these options have ${plural(seats.length, 'seat')}.`);
  const offered = [...new Set(seatsFor(seats, players).flatMap(({ bots }) => bots))];
  if (bot !== undefined && !offered.includes(bot))
    throw new UsageError(
      `--bot: ${offered.length > 0 ? `with these options, give one of ${offered.join(', ')}` : 'these options have no bots'}.`,
    );
  if (seed > Number.MAX_SAFE_INTEGER - games + 1) throw new UsageError('--seed: it is too large for so many games.');
  return { options, players, bot, seed, until: LONGEST_PLAY_MS };
}

async function playOne(rules: Game, simulation: Simulation): Promise<SimulatedGame> {
  const match = await simulate(rules, simulation);
  if (!match.result && match.now < simulation.until) throw new Failure('only people can play with these options.');
  const { standings, cutShort } = match.result ?? cutShortResult(match, rules, false);
  return {
    seed: simulation.seed,
    standings: standings.map(({ seat, rank, score, bot }) => ({ seat, rank, score, bot })),
    playMs: match.now,
    cutShort,
    view: rules.view(match.state, 'all'),
  };
}

function describe({ seed, standings, playMs, cutShort }: Omit<SimulatedGame, 'view'>): string {
  const places = standings.toSorted((one, other) => one.rank - other.rank);
  const list = places.map(({ seat, rank, score }) => `${rank}. ${seat} ${score}`).join(', ');
  return `seed ${seed}: ${cutShort ? 'cut short after ' : ''}${Math.round(playMs / 1000)} s; ${list}`;
}

function summarize(games: readonly Omit<SimulatedGame, 'view'>[]): string {
  const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const all = games.flatMap(({ standings }) => standings);
  const seats = [...new Set(all.map(({ seat }) => seat))].map((id) => {
    const own = all.filter(({ seat }) => seat === id);
    const first = (100 * mean(own.map(({ rank }) => Number(rank === 1)))).toFixed(1);
    const name = own[0]?.bot ? `${id} (${own[0].bot})` : id;
    return `${name}: first in ${first}%, mean score ${mean(own.map(({ score }) => score)).toFixed(1)}`;
  });
  const seconds = Math.round(mean(games.map(({ playMs }) => playMs)) / 1000);
  return ['', `${plural(games.length, 'game')}, of ${seconds} s on average`, ...seats].join('\n');
}
