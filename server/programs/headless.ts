/** A `lab` match with no server and no clock: it goes as fast as its players answer. */

import { pacman } from '../../shared/games/pacman/game.ts';
import type { Options } from '../../shared/games/pacman/options.ts';
import type { PacmanInput, PacmanView, Result } from '../../shared/games/pacman/view.ts';
import type { Json } from '../../shared/json.ts';
import { Random } from '../../shared/random.ts';
import { Refusal } from '../../shared/refusal.ts';
import { type Program, ProgramPlayer, type ProgramReport } from './program-player.ts';

/** A built-in bot's name, or a program. */
export type Contender = string | Program;

export interface HeadlessMatch {
  /** Options that `pacman.preview` accepts. The pace makes no difference. */
  readonly options: Options;
  /** Pacman, and then each ghost. */
  readonly contenders: readonly Contender[];
  readonly seed: number;
  /** A folder for each turn's input and answer. */
  readonly trace?: string;
  /** Cuts the match short, as unfinished, at the first late answer. */
  readonly stopIfLate?: boolean;
}

export interface MatchReport {
  readonly seed: number;
  readonly result: Result;
  readonly score: number;
  readonly turns: number;
  readonly lives: number;
  readonly programs: readonly ProgramReport[];
}

type Chooser = (view: PacmanView) => PacmanInput | Promise<PacmanInput>;

export async function playHeadless({
  options,
  contenders,
  seed,
  trace,
  stopIfLate,
}: HeadlessMatch): Promise<MatchReport> {
  const roster = pacman.seats(options).map(({ id }) => ({ seat: id, kind: 'bot', away: false }) as const);
  const seeds = Random.fromSeed(seed);
  const programs: ProgramPlayer[] = [];
  const choosers = roster.map(({ seat }, index): Chooser => {
    // Each seat has a generator of its own, so a bot's chances do not depend on who plays beside it.
    const random = Random.fromSeed(seeds.below(2 ** 32));
    const contender = contenders[index] ?? '';
    if (typeof contender === 'string') return botChooser(contender, seat, random);
    const player = new ProgramPlayer(
      contender,
      seat,
      trace === undefined ? undefined : { folder: trace, prefix: `seed${seed}` },
    );
    programs.push(player);
    return async (view) => ({ type: 'move', turn: view.turn, direction: await player.choose(view, options.timeout) });
  });

  try {
    for (let state = pacman.setup(options, roster, seed); ; ) {
      const view = pacman.view(state, []);
      const cut = stopIfLate && programs.some(({ report }) => report.late > 0);
      const result = view.result ?? (cut ? 'unfinished' : null);
      const { score, turn: turns, lives } = view;
      if (result) return { seed, result, score, turns, lives, programs: programs.map(({ report }) => report) };
      const inputs = await Promise.all(choosers.map((choose) => choose(view)));
      for (const [index, { seat }] of roster.entries()) {
        const acted = pacman.act(state, seat, inputs[index] as PacmanInput, 0);
        if (acted instanceof Refusal) throw new Error(acted.message);
        state = acted;
      }
      state = pacman.tick(state, 0);
    }
  } finally {
    for (const player of programs) player.end();
  }
}

function botChooser(name: string, seat: string, random: Random): Chooser {
  const bot = pacman.bots[name];
  if (!bot) throw new Error(`There is no bot named "${name}".`);
  let memory: Json | undefined;
  return (view) => {
    const decision = bot(view, seat, memory, random);
    memory = decision.memory ?? memory;
    return decision.input;
  };
}
