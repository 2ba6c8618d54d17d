/** The three rule sets, behind one interface. */
import type { Eyes, MatchTime, Next, Outcome, Returning, Roster, Seat, SeatId } from '../../game.ts';
import type { Json } from '../../json.ts';
import type { Refusal } from '../../refusal.ts';
import * as arcade from './arcade/match.ts';
import * as control from './continuous/control.ts';
import * as lab from './lab/match.ts';
import type { Arena, Options } from './options.ts';
import { seatsFor } from './seats.ts';
import * as fog from './versus/fog.ts';
import * as versus from './versus/match.ts';
import * as roles from './versus/roles.ts';
import type { VersusMatch } from './versus/state.ts';
import type { AnyView, PacmanInput } from './view.ts';

/** Only a `lab` match has no `rules`. */
export type State = lab.Match | arcade.ArcadeMatch | VersusMatch;

/** The methods are those of `Game`. A rule set gets only its own states, and is not asked to change a finished one. */
interface RuleSet {
  seats(arena: Arena): Seat[];
  setup(arena: Arena, options: Options, roster: Roster, seed: number): State;
  act(state: State, seat: SeatId, input: PacmanInput, now: MatchTime): State | Refusal;
  tick(state: State, now: MatchTime): State;
  reseat(state: State, roster: Roster, now: MatchTime, returning?: Returning): State;
  /** If absent, the score belongs to the seat. */
  progress?(state: State, seat: SeatId): Json;
  score?(state: State, seat: SeatId): number;
  next(state: State): Next;
  /** If absent, everyone gets the same view. */
  eyes?(state: State, seats: readonly SeatId[]): SeatId[];
  view(state: State, eyes: Eyes): AnyView;
  outcome(state: State): Outcome | undefined;
}

const fixedSides = { seats: ({ ghosts }: Arena): Seat[] => seatsFor(ghosts) };
const continuous = {
  act: control.act<arcade.ArcadeMatch | VersusMatch>,
  next: (state: arcade.ArcadeMatch | VersusMatch): Next => control.next(state),
};

export const RULE_SETS: Readonly<Record<Options['rules'], RuleSet>> = {
  lab: { ...fixedSides, ...lab },
  arcade: { ...fixedSides, ...continuous, ...arcade },
  versus: {
    ...continuous,
    ...versus,
    seats: roles.seats,
    reseat: roles.reseat,
    progress: roles.progress,
    score: (match: VersusMatch, seat) => roles.progress(match, seat).points,
    eyes: fog.eyes,
    view: fog.view,
  },
};

export function rulesOf(state: State): RuleSet {
  return RULE_SETS['rules' in state ? state.rules : 'lab'];
}
