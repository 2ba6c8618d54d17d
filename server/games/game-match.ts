/** A headless match of any game, between built-in bots and outside programs. `lantern simulate` and tournaments play these. */
import { z } from 'zod';
import { problemOf } from '../../shared/client-messages.ts';
import type { Game, MatchTime, SeatId, Standing } from '../../shared/game.ts';
import type { PacmanView } from '../../shared/games/pacman/view.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Refusal } from '../../shared/refusal.ts';
import { replayText } from '../../shared/replay/replay.ts';
import { clip } from '../../shared/text.ts';
import { withMembers } from '../../shared/with-members.ts';
import { Failure } from '../failure.ts';
import type { Agent } from '../matches/headless.ts';
import { type SeatHolder, simulate } from '../matches/simulation.ts';
import { cutShortResult } from '../matches/state/result.ts';
import { DEFAULT_TIMEOUT_MS, JsonPlayer } from '../programs/json-player.ts';
import type { RunOptions } from '../programs/program-player.ts';
import type { ProgramReport } from '../programs/report.ts';
import { commandOf, lanternLine } from '../programs/shell-line.ts';
import { saveReplay } from '../replays/files.ts';
import { ReplayRecorder } from '../replays/recorder.ts';
import { summaryOf } from '../replays/summary.ts';
import { type Contender, programAgent } from './pacman/headless.ts';
import { PacmanProgramPlayer } from './pacman/program.ts';
import { DEFAULT_LETTERS } from './pacman/program-format.ts';

/** Some modes have no end of their own, such as a colony on a map that needs building. */
const LONGEST_PLAY_MS = 60 * 60_000;

/** It is plain JSON, so that it can be sent to a worker process. */
export interface GameMatch {
  readonly game: string;
  /** The path of the module that exports the game, unless it is built in. */
  readonly module?: string;
  /** As they were given. `checkOptions` has accepted them. */
  readonly options: object;
  readonly players: number;
  readonly bot?: string;
  /** The seats that `contenders` have, in the same order. */
  readonly seats: readonly SeatId[];
  readonly contenders: readonly Contender[];
  readonly seed: number;
  readonly timeout?: number;
  /** The match is cut short once one of `seats` has had this many turns. */
  readonly maxTurns?: number;
  /** A folder for each turn's input and answer. */
  readonly trace?: string;
  /** A file for the replay, and the names that it gives the programs in place of their commands. */
  readonly record?: { readonly path: string; readonly names?: readonly (string | null)[] };
  /** Cuts the match short at the first late answer. Such a match is not recorded. */
  readonly stopIfLate?: boolean;
}

export interface GameReport {
  readonly seed: number;
  readonly standings: readonly (Standing & { readonly bot: string | null })[];
  readonly playMs: MatchTime;
  /** It ran out of time or turns, or waited for a program that had stopped, and is placed as it stood. */
  readonly cutShort?: true;
  /** The last, with every secret. */
  readonly view: unknown;
  readonly programs: readonly ProgramReport[];
  /** The most that any of the match's `seats` had. */
  readonly turns: number;
}

/** Returns the options with their defaults, or what is wrong with them as a string. */
export function checkOptions(rules: Game, asked: object): { readonly options: unknown } | string {
  const { data: options, error } = rules.options.safeParse(asked);
  const isUnknown = error?.issues[0]?.code === 'unrecognized_keys';
  const names = isUnknown
    ? `. There are: ${Object.keys(z.toJSONSchema(rules.options).properties ?? {}).join(', ')}.`
    : '';
  if (error) return `${problemOf(error).problem}${names}`;
  const preview = rules.preview(options);
  return preview instanceof Refusal ? preview.message : { options };
}

export async function playGameMatch(
  rules: Game,
  match: GameMatch,
  listeners: Pick<RunOptions, 'onFault' | 'onTurn'> = {},
): Promise<GameReport> {
  const { game, players, bot, seats, contenders, seed, maxTurns = Infinity, record } = match;
  const options = rules.options.parse(match.options);
  const trace = match.trace === undefined ? undefined : { folder: match.trace, prefix: `seed${seed}` };
  let turns = 0;
  const countTurn = (turn: number): void => {
    turns = Math.max(turns, turn);
  };
  const onTurn: RunOptions['onTurn'] = (turn) => {
    countTurn(turn.turn);
    listeners.onTurn?.(turn);
  };
  const runOptions = { ...listeners, onTurn, trace };

  const holders = new Map<SeatId, SeatHolder>();
  const programs = new Map<SeatId, JsonPlayer>();
  const agents = new Map<SeatId, Agent<unknown, unknown>>();
  const running: (JsonPlayer | PacmanProgramPlayer)[] = [];
  for (const [index, seat] of seats.entries()) {
    const contender = contenders[index] ?? '';
    if (typeof contender === 'string') {
      holders.set(seat, { bot: contender, name: null });
      continue;
    }
    holders.set(seat, { bot: null, name: clip(record?.names?.[index] ?? contender.command, LIMITS.nameLength) });
    if (game === 'pacman') {
      const player = new PacmanProgramPlayer(contender, seat, runOptions);
      const agent = programAgent(player, match.timeout ?? (options as { timeout: number }).timeout);
      agents.set(seat, (view) => agent(view as PacmanView));
      running.push(player);
    } else {
      const player = new JsonPlayer(contender, seat, match.timeout ?? DEFAULT_TIMEOUT_MS, runOptions);
      programs.set(seat, player);
      running.push(player);
    }
  }

  const recorder = record && new ReplayRecorder();
  const wasLate = (): boolean => match.stopIfLate === true && running.some(({ report }) => report.late > 0);
  const shouldStop = (): boolean => turns >= maxTurns || wasLate();
  try {
    const simulation = { options, players, bot, holders, seed, programs, agents, recorder, shouldStop };
    const last = await simulate(withMembers(rules, { bots: counting(rules.bots, seats, countTurn) }), {
      ...simulation,
      until: LONGEST_PLAY_MS,
    });
    if (!last.result && running.length === 0 && !shouldStop() && last.now < LONGEST_PLAY_MS)
      throw new Failure('only people and programs can play with these options.');
    const result = last.result ?? cutShortResult(last, rules, false);
    if (record && recorder && !wasLate()) {
      const summary = summaryOf({ game, rules }, { ...last, result }, Date.now(), recorder.isCut);
      saveReplay(record.path, replayText(summary, recorder.entries));
    }
    return {
      seed,
      standings: result.standings.map(({ seat, rank, score, bot }) => ({ seat, rank, score, bot })),
      playMs: last.now,
      cutShort: result.cutShort,
      view: rules.view(last.state, 'all'),
      programs: running.map(({ report }) => report),
      turns,
    };
  } finally {
    for (const player of running) player.end();
  }
}

/** The same bots, which report their turns in `seats`, so that a limit on turns binds them as it does a program. */
function counting(bots: Game['bots'], seats: readonly SeatId[], onTurn: (turn: number) => void): Game['bots'] {
  const turns = new Map(seats.map((seat) => [seat, 0]));
  const counted = Object.entries(bots).map(([name, bot]): [string, typeof bot] => [
    name,
    (view, seat, ...rest) => {
      const before = turns.get(seat);
      if (before !== undefined) {
        turns.set(seat, before + 1);
        onTurn(before + 1);
      }
      return bot(view, seat, ...rest);
    },
  ]);
  return Object.fromEntries(counted);
}

/** The command that plays `match` again, from the folder of its programs. */
export function simulateCommand(match: GameMatch): string {
  const { game, module, options, players, bot, seats, contenders, seed, timeout, maxTurns } = match;
  const program = contenders.find((contender) => typeof contender === 'object');
  const flag = (name: string, value: string | number | undefined, usual?: string | number): string[] =>
    value === undefined || value === usual ? [] : [`--${name}`, String(value)];
  return lanternLine([
    ...['simulate', game, ...flag('game', module)],
    ...[...flag('options', JSON.stringify(options), '{}'), ...flag('players', players, 1)],
    ...flag('bot', bot),
    ...contenders.flatMap((one, index) => [
      '--seat',
      seats[index] ?? '',
      typeof one === 'string' ? one : commandOf(one),
    ]),
    ...(program?.persistent ? ['--persistent'] : []),
    ...flag('letters', program?.letters, DEFAULT_LETTERS),
    ...[...flag('timeout', timeout), ...flag('max-turns', maxTurns), ...flag('seed', seed)],
  ]);
}
