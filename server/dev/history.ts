/** The steps of one match. States share all that has not changed, so keeping each costs little. */
import { type Act, DEV_LIMITS, type ListedStep } from '../../shared/dev-protocol.ts';
import type { MatchTime } from '../../shared/game.ts';
import type { Match } from '../matches/state/match.ts';
import type { MatchEvent, MatchSetup } from '../matches/state/step.ts';

const MOST_REFUSED = 5;

/** All that has happened up to a step, latest first. Of a run of ticks it has only the last, so it outlasts the steps. */
export interface Log {
  readonly event: MatchEvent;
  readonly at: MatchTime;
  /** What a bot sent in this wake of turn-based play. */
  readonly botAct: Act | undefined;
  readonly earlier: Log | undefined;
  readonly length: number;
}

export interface Step extends ListedStep {
  readonly match: Match;
  readonly log: Log | undefined;
  refused: readonly Act[];
}

export class History {
  readonly setup: MatchSetup;
  /** The state that `setup` gave. */
  readonly initial: unknown;
  #steps: Step[];
  #present: Step;
  /** Changes of seats since a step back. They wait for play to go on, so that looking back loses no later step. */
  #aside: Step[] = [];

  constructor(setup: MatchSetup, match: Match) {
    this.setup = setup;
    this.initial = match.state;
    this.#present = { step: 0, kind: 'setup', at: 0, acts: [], refused: [], match, log: undefined };
    this.#steps = [this.#present];
  }

  get present(): Step {
    return this.#present;
  }

  get first(): number {
    return this.#steps[0]?.step ?? 0;
  }

  get last(): number {
    return this.first + this.#steps.length - 1;
  }

  get log(): Log | undefined {
    return (this.#aside.at(-1) ?? this.#present).log;
  }

  get lastAct(): Act | undefined {
    return this.#steps.findLast(({ step, acts }) => step <= this.#present.step && acts.length > 0)?.acts.at(-1);
  }

  find(step: number): Step | undefined {
    return this.#steps[step - this.first];
  }

  goTo(step: Step): void {
    this.#present = step;
    this.#aside = [];
  }

  /** Play that goes on from an earlier step replaces the later ones. */
  add(event: MatchEvent, match: Match, acts: readonly Act[]): void {
    const from = this.#aside.at(-1) ?? this.#present;
    const kind = kindOf(event, from.match, acts);
    const log = logged(from.log, event, match.now, kind === 'bot' ? acts[0] : undefined);
    const step = {
      step: from.step + 1,
      kind,
      at: match.now,
      acts,
      refused: [],
      match,
      log,
    };
    this.#aside.push(step);
    if (event.type === 'reseat' && this.#present.step < this.last) return;
    this.#steps.splice(this.#present.step + 1 - this.first, Infinity, ...this.#aside);
    this.#steps.splice(0, Math.max(0, this.#steps.length - DEV_LIMITS.history));
    this.goTo(step);
  }

  addRefused(act: Act): void {
    this.#present.refused = [...this.#present.refused, act].slice(-MOST_REFUSED);
  }

  /** The steps round the present. The ticks of real-time play would crowd the inputs out, so only a present one is listed. */
  list(): ListedStep[] {
    const isListed = (step: Step): boolean =>
      step === this.#present || step.kind !== 'tick' || !step.match.next.realTime || step.refused.length > 0;
    const listed = this.#steps.filter(isListed);
    const at = listed.indexOf(this.#present);
    const near = listed.slice(Math.max(0, at - DEV_LIMITS.listed), at + DEV_LIMITS.listed);
    return near.map(({ match, log: _log, ...step }) =>
      step.kind === 'reseat' ? { ...step, seated: seatedIn(match) } : step,
    );
  }
}

function seatedIn({ lineup: { roster, dropped } }: Match): string {
  const states = roster.map(({ seat, away }) => (away ? ' (away)' : dropped?.includes(seat) ? ' (dropped)' : ''));
  return roster.map(({ name = 'bot' }, index) => name + states[index]).join(', ');
}

function kindOf({ type }: MatchEvent, { next }: Match, acts: readonly Act[]): Step['kind'] {
  if (type === 'input' || type === 'reseat') return type;
  return acts.length > 0 && !next.realTime ? 'bot' : 'tick';
}

function logged(log: Log | undefined, event: MatchEvent, at: MatchTime, botAct: Act | undefined): Log | undefined {
  if (log && log.length >= DEV_LIMITS.replayedEvents) return log;
  const earlier = event.type === 'wake' && log?.event.type === 'wake' && !log.botAct ? log.earlier : log;
  // Packed bytes are part of a larger buffer.
  const isPacked = event.type === 'input' && event.input instanceof Uint8Array;
  const kept = isPacked ? { ...event, input: Uint8Array.from(event.input as Uint8Array) } : event;
  return { event: kept, at, botAct, earlier, length: (earlier?.length ?? 0) + 1 };
}
