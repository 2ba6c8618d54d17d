/** The three rule sets, behind one interface. */
import type { Eyes, MatchTime, Next, Outcome, Roster, Seat, SeatId } from '../../game.ts';
import type { Refusal } from '../../refusal.ts';
import * as arcade from './arcade/match.ts';
import * as control from './chase/control.ts';
import * as lab from './lab/match.ts';
import type { Arena, Options } from './options.ts';
import { seatsFor } from './seats.ts';
import * as cast from './versus/cast.ts';
import * as fog from './versus/fog.ts';
import * as versus from './versus/match.ts';
import type { Party } from './versus/party.ts';
import type { AnyView, PacmanInput } from './view.ts';

/** Only a `lab` match has no `rules`. */
export type State = lab.Match | arcade.Arcade | Party;

/** The methods are those of `Game`. A rule set gets only its own states, and is not asked to change a finished one. */
interface RuleSet {
  seats(arena: Arena): Seat[];
  setup(arena: Arena, options: Options, roster: Roster, seed: number): State;
  act(state: State, seat: SeatId, input: PacmanInput, now: MatchTime): State | Refusal;
  tick(state: State, now: MatchTime): State;
  reseat(state: State, roster: Roster, now: MatchTime): State;
  next(state: State): Next;
  /** If absent, everyone gets the same view. */
  eyes?(state: State, seats: readonly SeatId[]): SeatId[];
  view(state: State, eyes: Eyes): AnyView;
  outcome(state: State): Outcome | undefined;
}

const fixedSides = { seats: ({ ghosts }: Arena): Seat[] => seatsFor(ghosts) };
const ownTime = {
  act: control.act<arcade.Arcade | Party>,
  next: (state: arcade.Arcade | Party): Next => control.next(state),
};

export const RULE_SETS: Readonly<Record<Options['rules'], RuleSet>> = {
  lab: { ...fixedSides, ...lab },
  arcade: { ...fixedSides, ...ownTime, ...arcade },
  versus: { ...ownTime, ...versus, seats: cast.seats, reseat: cast.reseat, eyes: fog.eyes, view: fog.view },
};

export function rulesOf(state: State): RuleSet {
  return RULE_SETS['rules' in state ? state.rules : 'lab'];
}
