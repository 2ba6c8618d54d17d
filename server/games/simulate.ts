/** `lantern simulate`. Results go to standard output, and programs' faults and messages to standard error. */
import type { Game, Seat } from '../../shared/game.ts';
import { Failure, UsageError } from '../failure.ts';
import { seatsFor } from '../matches/simulation.ts';
import { endProgramsOnExit } from '../programs/process-group.ts';
import { countLine, faultLogger, totalsOf } from '../programs/report.ts';
import { stderrPrinter } from '../programs/stderr-printer.ts';
import { checkReplayPath, withSuffix } from '../replays/files.ts';
import { checkOptions, type GameMatch, type GameReport, playGameMatch, simulateCommand } from './game-match.ts';
import type { LoadedGame } from './load-games.ts';
import { findPacmanProgram } from './pacman/program.ts';
import { plural } from './plural.ts';

export interface SimulateFlags extends Pick<GameMatch, 'options' | 'bot' | 'seed' | 'timeout' | 'maxTurns' | 'trace'> {
  readonly players?: number;
  /** A seat, its command or bot, another seat, and so on. */
  readonly seat?: readonly string[];
  readonly letters: string;
  readonly persistent: boolean;
  readonly games: number;
  readonly record?: string;
  readonly json?: boolean;
}

type SimulatedGame = Pick<GameReport, 'seed' | 'standings' | 'playMs' | 'cutShort' | 'programs'>;

const SLOW_IN_REAL_TIME =
  'This game runs in real time, and each program is started anew for every tick. For one that loops, add --persistent.';

export async function simulateGames({ id, rules, module }: LoadedGame, flags: SimulateFlags): Promise<void> {
  const { games, record, json } = flags;
  const first = { ...checked(id, rules, flags), module };
  const pathFor = (seed: number): string | undefined =>
    record && games > 1 ? withSuffix(record, `seed${seed}`) : record;
  const hasPrograms = first.contenders.some((contender) => typeof contender === 'object');
  if (hasPrograms) endProgramsOnExit();
  if (hasPrograms && !flags.persistent && id !== 'pacman' && isRealTime(rules, first)) console.error(SLOW_IN_REAL_TIME);
  const onFault = faultLogger(console.error);
  const played: SimulatedGame[] = [];
  for (let seed = first.seed; seed - first.seed < games; seed++) {
    const path = pathFor(seed);
    if (path) checkReplayPath(path);
    const match = { ...first, seed, record: path ? { path } : undefined };
    const report = await playGameMatch(rules, match, { onFault, onTurn: stderrPrinter(console.error) });
    const repeat = hasPrograms ? simulateCommand(match) : undefined;
    console.log(json ? asJson(report, repeat) : describe(report, repeat));
    const { view: _, ...kept } = report;
    if (!json || hasPrograms) played.push(kept);
  }
  if (!json && games > 1) console.log(summarize(played));
  for (const total of totalsOf(played)) if (total.late + total.bad > 0) console.error(countLine(total));
}

function checked(game: string, rules: Game, flags: SimulateFlags): GameMatch {
  const { players = 1, bot, seed, games, timeout, maxTurns, trace } = flags;
  const read = checkOptions(rules, flags.options);
  if (typeof read === 'string') throw new UsageError(`--options: ${read}`);
  const all = rules.seats(read.options);
  if (players > all.length) throw new UsageError(`--players: these options have ${plural(all.length, 'seat')}.`);
  const { seats, contenders } = namedSeats(all, flags);
  const offered = [...new Set(seatsFor(all, players, seats).flatMap(({ bots }) => bots))];
  if (bot !== undefined && !offered.includes(bot))
    throw new UsageError(
      `--bot: ${offered.length > 0 ? `with these options, give one of ${offered.join(', ')}` : 'these options have no bots'}.`,
    );
  const isLab = (read.options as { rules?: string }).rules === 'lab';
  if (game === 'pacman' && !isLab && contenders.some((contender) => typeof contender === 'object'))
    throw new UsageError('--seat: programs play Pacman only by the lab rules.');
  if (seed > Number.MAX_SAFE_INTEGER - games + 1) throw new UsageError('--seed: it is too large for so many games.');
  return { game, options: flags.options, players, bot, seats, contenders, seed, timeout, maxTurns, trace };
}

function isRealTime(rules: Game, { options, players, seats, seed }: GameMatch): boolean {
  const parsed = rules.options.parse(options);
  const held = seatsFor(rules.seats(parsed), players, seats);
  const roster = held.map(({ id }) => ({ seat: id, kind: 'program', away: false }) as const);
  return rules.next(rules.setup(parsed, roster, seed)).realTime;
}

function namedSeats(all: readonly Seat[], flags: SimulateFlags): Pick<GameMatch, 'seats' | 'contenders'> {
  const { seat: words = [], letters, persistent } = flags;
  const form = 'Give a seat and a command in quotes, as in --seat player1 "python3 bot.py".';
  if (words.length % 2 === 1) throw new UsageError(`--seat: ${form}`);
  const seats = words.flatMap((typed, index) => {
    if (index % 2 === 1) return [];
    const seat = all.find(({ id }) => id.toLowerCase() === typed.trim().toLowerCase());
    if (seat) return [seat];
    throw new UsageError(
      `--seat: there is no seat "${typed}". There are: ${all.map(({ id }) => id).join(', ')}. ${form}`,
    );
  });
  const twice = seats.find((seat, index) => seats.indexOf(seat) < index);
  if (twice) throw new UsageError(`--seat: ${twice.id} is named twice.`);
  const contenders = seats.map(({ bots }, index) => {
    const who = words[2 * index + 1] ?? '';
    if (bots.includes(who)) return who;
    try {
      return findPacmanProgram(who, { folder: process.cwd(), letters, persistent });
    } catch (error) {
      if (!(error instanceof Failure) || /\s/.test(who) || bots.length === 0) throw error;
      throw new Failure(`${error.message} The bots of that seat are: ${bots.join(', ')}.`);
    }
  });
  return { seats: seats.map(({ id }) => id), contenders };
}

function asJson({ seed, standings, playMs, cutShort, view, programs }: GameReport, repeat: string | undefined): string {
  const counts = programs.map(({ seat, command, late, bad }) => ({ seat, command, late, bad }));
  return JSON.stringify({ seed, standings, playMs, cutShort, view, ...(repeat && { programs: counts, repeat }) });
}

function describe({ seed, standings, playMs, cutShort }: SimulatedGame, repeat: string | undefined): string {
  const places = standings.toSorted((one, other) => one.rank - other.rank);
  const list = places.map(({ seat, rank, score }) => `${rank}. ${seat} ${score}`).join(', ');
  const line = `seed ${seed}: ${cutShort ? 'cut short after ' : ''}${Math.round(playMs / 1000)} s; ${list}`;
  return repeat ? `${line}\n  Play it again: ${repeat}` : line;
}

function summarize(games: readonly SimulatedGame[]): string {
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
