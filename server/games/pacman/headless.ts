/** Plays a `lab` match with no server and no clock, as fast as the players answer. */

import type { Game, Roster, SeatId } from '../../../shared/game.ts';
import { pacman } from '../../../shared/games/pacman/game.ts';
import type { Options } from '../../../shared/games/pacman/options.ts';
import type { PacmanInput, PacmanView, Result } from '../../../shared/games/pacman/view.ts';
import type { Json } from '../../../shared/json.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { LOOKS } from '../../../shared/protocol.ts';
import { Random } from '../../../shared/random.ts';
import { type CastMember, replayText } from '../../../shared/replay/replay.ts';
import { clip } from '../../../shared/text.ts';
import { type Agent, playHeadless } from '../../matches/headless.ts';
import type { ProgramTurn, RunOptions } from '../../programs/program-player.ts';
import { saveReplay } from '../../replays/files.ts';
import { ReplayRecorder } from '../../replays/recorder.ts';
import { summaryOf } from '../../replays/summary.ts';
import { type Death, DeathLog } from './deaths.ts';
import { LogRecorder } from './log-recorder.ts';
import { type PacmanProgram, PacmanProgramPlayer, type PacmanProgramReport } from './program.ts';

/** A built-in bot's name, or a program. */
export type Contender = string | PacmanProgram;

export interface HeadlessMatch {
  /** Options for the `lab` rules that `pacman.preview` accepts. The pace only spaces the turns of a replay. */
  readonly options: Options;
  /** Pacman, and then each ghost. */
  readonly contenders: readonly Contender[];
  readonly seed: number;
  /** A folder for each turn's input, answer and standard error. */
  readonly trace?: string;
  /** A file for the replay, and the names that it gives the contenders in place of their commands. */
  readonly record?: { readonly path: string; readonly names?: readonly (string | null)[] };
  /** Cuts the match short, as unfinished, at the first late answer. Such a match is not recorded. */
  readonly stopIfLate?: boolean;
  /** After this many late turns in a row, a program is counted late for the rest without being asked. */
  readonly maxLateTurns?: number;
}

export interface MatchReport {
  readonly seed: number;
  readonly result: Result;
  readonly score: number;
  readonly turns: number;
  readonly lives: number;
  /** Older journals lack it. */
  readonly deaths?: readonly Death[];
  readonly programs: readonly PacmanProgramReport[];
}

type PacmanAgent = Agent<PacmanView, PacmanInput>;

export async function playLabMatch(
  match: HeadlessMatch,
  { onFault, onTurn }: Pick<RunOptions, 'onFault' | 'onTurn'> = {},
): Promise<MatchReport> {
  const { options, contenders, seed, trace, record, stopIfLate, maxLateTurns } = match;
  const roster = pacman.seats(options).map(({ id }) => ({ seat: id, kind: 'bot', away: false }) as const);
  const seeds = Random.fromSeed(seed);
  const recorder = record && new ReplayRecorder();
  const log = recorder && new LogRecorder(recorder);
  const logTurn = (turn: ProgramTurn): void => {
    log?.add(turn);
    onTurn?.(turn);
  };
  const programs: PacmanProgramPlayer[] = [];
  const agents = new Map<SeatId, PacmanAgent>();
  for (const [index, { seat }] of roster.entries()) {
    // Each seat has a generator of its own, so a bot's random choices do not depend on the other players.
    const random = Random.fromSeed(seeds.below(2 ** 32));
    const contender = contenders[index] ?? '';
    if (typeof contender === 'string') {
      agents.set(seat, botAgent(contender, seat, random));
      continue;
    }
    const where = trace === undefined ? undefined : { folder: trace, prefix: `seed${seed}` };
    const player = new PacmanProgramPlayer(contender, seat, { trace: where, maxLateTurns, onFault, onTurn: logTurn });
    programs.push(player);
    agents.set(seat, programAgent(player, options.timeout));
  }

  const deaths = new DeathLog();
  for (const [seat, agent] of agents) {
    agents.set(seat, (view) => {
      deaths.see(view);
      return agent(view);
    });
  }

  const rules = pacman as Game;
  const lineup = { roster, bots: {}, cast: castOf(match, roster) };
  const shouldStop = (): boolean => stopIfLate === true && programs.some(({ report }) => report.late > 0);
  try {
    const last = await playHeadless(rules, {
      options,
      lineup,
      seeds: { game: seed, bots: seed },
      agents,
      recorder,
      shouldStop,
    });
    const view = rules.view(last.state, []) as PacmanView;
    deaths.see(view);
    if (record && recorder && !shouldStop()) {
      const summary = summaryOf({ game: 'pacman', rules }, last, Date.now(), recorder.isCut);
      const programLog = log?.finish(roster, deaths.all);
      saveReplay(record.path, replayText({ ...summary, programLog }, recorder.entries));
    }
    const { result, score, turn: turns, lives } = view;
    return {
      seed,
      result: result ?? 'unfinished',
      score,
      turns,
      lives,
      deaths: deaths.all,
      programs: programs.map(({ report }) => report),
    };
  } finally {
    for (const player of programs) player.end();
  }
}

function castOf({ contenders, record }: HeadlessMatch, roster: Roster): CastMember[] {
  return roster.map(({ seat }, index) => {
    const contender = contenders[index] ?? '';
    const name = record?.names?.[index] ?? (typeof contender === 'string' ? null : contender.command);
    if (name === null) return { seat, name, bot: contender as string, look: null, away: false };
    return { seat, name: clip(name, LIMITS.nameLength), bot: null, look: index % LOOKS, away: false };
  });
}

export function programAgent(player: PacmanProgramPlayer, timeoutMs: number): PacmanAgent {
  return async (view) => ({ type: 'move', turn: view.turn, direction: await player.choose(view, timeoutMs) });
}

function botAgent(name: string, seat: string, random: Random): PacmanAgent {
  const bot = pacman.bots[name];
  if (!bot) throw new Error(`There is no bot named "${name}".`);
  let memory: Json | undefined;
  return (view) => {
    const decision = bot(view, seat, memory, random);
    memory = decision.memory ?? memory;
    return decision.input;
  };
}
