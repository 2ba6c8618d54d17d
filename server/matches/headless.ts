/** A match of any game with no server and no real clock. It goes as fast as its players answer. */
import { setImmediate } from 'node:timers/promises';
import { SEARCH_BOT } from '../../shared/free-bots.ts';
import type { Game, Rules, SeatId } from '../../shared/game.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Time } from '../clock.ts';
import type { ReplayRecorder } from '../replays/recorder.ts';
import { ViewCache } from '../sync/view-cache.ts';
import { ProgramTurns, type SeatedProgram } from './program-turns.ts';
import type { Match } from './state/match.ts';
import { matchTime, matchWakeAt } from './state/match-time.ts';
import { type MatchEvent, type MatchSetup, newMatch, stepMatch } from './state/step.ts';
import { turnOf } from './state/turn.ts';

/** Chooses the input of one seat from that seat's view. */
export type Agent<View, Input> = (view: View) => Input | Promise<Input>;

export interface HeadlessSetup<View, Input> extends Omit<MatchSetup, 'beat' | 'tick'> {
  /** The players that are not the lineup's built-in bots. Each is asked whenever the game waits for its seat. */
  readonly agents: ReadonlyMap<SeatId, Agent<View, Input>>;
  /** The outside programs that read views and write inputs as JSON. */
  readonly programs?: ReadonlyMap<SeatId, SeatedProgram>;
  /** Plays a mode that has no bots. */
  readonly autoplay?: Game['autoplay'];
  readonly recorder?: Pick<ReplayRecorder, 'add'>;
  /** Asked before each turn. If it is true, the match is returned with no result. */
  shouldStop?(match: Match): boolean;
  /** How many turns are played before other work gets one. */
  readonly turnsPerYield?: number;
}

/** Built-in bots never await, so the loop yields this often to let Ctrl-C through. */
const TURNS_PER_YIELD = 200;

/** Returns the last state. It has no result if it was stopped, or if it waits for a seat that nobody plays. */
export async function playHeadless<View, Input>(rules: Rules, setup: HeadlessSetup<View, Input>): Promise<Match> {
  const searches = Object.values(setup.lineup.bots).includes(SEARCH_BOT);
  const { agents, programs, autoplay, recorder, shouldStop, turnsPerYield = searches ? 1 : TURNS_PER_YIELD } = setup;
  let match = newMatch({ ...setup, beat: 0, tick: 0 }, rules);
  let now = 0;
  const turns = programs && new ProgramTurns(programs);
  const apply = (event: MatchEvent): void => {
    const next = stepMatch(match, event, rules, now);
    if (next instanceof Refusal) throw new Error(next.message);
    match = next;
  };

  apply({ type: 'resume' });
  for (let turn = 0; ; turn++) {
    const views = new ViewCache(match, rules);
    recorder?.add(match, views);
    if (match.result || shouldStop?.(match)) return match;
    if (turn % turnsPerYield === 0) await setImmediate();

    const move = autoplay?.(match.state, matchTime(match, now));
    if (move) {
      apply({ type: 'input', ...move });
      continue;
    }

    const due = turns?.take(match, now, matchWakeAt(match));
    if (programs && due) {
      now = due.at;
      match = await playPrograms(match, rules, now, due.seats, programs);
      continue;
    }

    const seats = match.next.waitingFor.filter((seat) => agents.has(seat));
    const inputs = await Promise.all(seats.map((seat) => agents.get(seat)?.(views.forSeats([seat]).view as View)));
    for (const [index, seat] of seats.entries()) {
      if (match.next.waitingFor.includes(seat) && !match.result) apply({ type: 'input', seat, input: inputs[index] });
    }
    // In turn-based play an input may begin another turn, which the agents must see before any time passes.
    if (match.result || (seats.length > 0 && !match.next.realTime)) continue;
    now = matchWakeAt(match);
    if (now === Infinity) return match;
    apply({ type: 'wake' });
  }
}

/** All choose at once, from the same state. An answer is dropped if an earlier seat's has ended that seat's turn. */
async function playPrograms(
  before: Match,
  rules: Rules,
  now: Time,
  seats: readonly SeatId[],
  programs: ReadonlyMap<SeatId, SeatedProgram>,
): Promise<Match> {
  const views = new ViewCache(before, rules);
  const inputs = await Promise.all(
    seats.map((seat) => programs.get(seat)?.choose(views.forSeats([seat]).view, before.next.realTime)),
  );
  return seats.reduce((match, seat, index) => {
    if (inputs[index] === null || !turnOf(match, seat).open) return match;
    const next = stepMatch(match, { type: 'input', seat, input: inputs[index] }, rules, now);
    if (!(next instanceof Refusal)) return next;
    programs.get(seat)?.refused(next);
    return match;
  }, before);
}
