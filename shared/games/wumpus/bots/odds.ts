/** Infers where the dangers are from the team's log. The hint and the bots both use this, and no hidden state. */
import { clearAtStart, inPresentCave } from '../log.ts';
import { countOf, VARIANTS } from '../variants.ts';
import type { DangerKind, LogEntry, RoomId, RoomOdds, WumpusView } from '../view.ts';
import { type Chances, chanceIn } from './chances.ts';
import { cluesIn, HAZARDS, type Hazard } from './clues.ts';
import { hazardChances } from './hazard-odds.ts';
import { quarryChances } from './quarry-odds.ts';

type Known = Pick<WumpusView, 'variant' | 'cave' | 'log'>;
export type Beliefs = Readonly<Record<DangerKind, Chances>>;
type Estimate = Omit<Known, 'log'> & { readonly beliefs: Beliefs; readonly odds: readonly RoomOdds[] };

/** Keyed by the log, which changes less often than the view: every choice and mark makes a new view. */
const estimates = new WeakMap<readonly LogEntry[], Estimate>();

/** In whole per cent. 0 and 100 are reserved for certainty. */
export function oddsOf(known: Known): readonly RoomOdds[] {
  return estimateOf(known).odds;
}

export function beliefsOf(known: Known): Beliefs {
  return estimateOf(known).beliefs;
}

function estimateOf({ variant, cave, log }: Known): Estimate {
  const kept = estimates.get(log);
  if (kept?.variant === variant && kept.cave === cave) return kept;
  const beliefs = inferBeliefs({ variant, cave, log: inPresentCave(log) });
  const odds = cave.map(({ room }) => {
    const of = (kind: DangerKind): number => perCent(chanceIn(beliefs[kind], [room]));
    return { room, quarry: of('quarry'), pit: of('pit'), bats: of('bats'), lusers: of('lusers') };
  });
  const estimate = { variant, cave, beliefs, odds };
  estimates.set(log, estimate);
  return estimate;
}

/**
 * Each kind is estimated independently. If kinds cannot share a room, a room certain to hold one then excludes the
 * rest.
 */
function inferBeliefs({ variant: name, cave, log }: Known): Beliefs {
  const variant = VARIANTS[name];
  const clues = cluesIn(log, variant, cave);
  const chancesOf = (hazard: Hazard, taken: readonly RoomId[]): Chances =>
    hazardChances(cave, countOf(hazard, variant, cave.length), clues[hazard], taken);
  const alone = { pit: chancesOf('pit', []), bats: chancesOf('bats', []), lusers: chancesOf('lusers', []) };

  const takenBy = (hazards: readonly Hazard[]): RoomId[] =>
    variant.kindsShareRooms
      ? []
      : cave.map(({ room }) => room).filter((room) => hazards.some((hazard) => alone[hazard][room] === 1));
  const apart = (hazard: Hazard): Chances => {
    const taken = takenBy(HAZARDS.filter((other) => other !== hazard));
    return chanceIn(alone[hazard], taken) > 0 ? chancesOf(hazard, taken) : alone[hazard];
  };
  const shifts = log.filter((entry) => entry.type === 'shifted');
  const unmoved = HAZARDS.filter((hazard) => shifts.every(({ kind }) => kind !== hazard));
  const quarry = quarryChances(cave, log, [...takenBy(unmoved), ...clearAtStart(log)]);
  return { quarry, pit: apart('pit'), bats: apart('bats'), lusers: apart('lusers') };
}

function perCent(chance: number): number {
  return chance === 0 || chance === 1 ? 100 * chance : Math.min(99, Math.max(1, Math.round(100 * chance)));
}
