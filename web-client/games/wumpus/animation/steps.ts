/** Turns log entries into timed animation steps, and computes the view between them. */
import type { HunterView, LogEntry, WumpusView } from '../../../../shared/games/wumpus/view.ts';

export interface AnimationStep {
  /** The entries that are applied when the step begins. */
  readonly entries: readonly LogEntry[];
  /** A shot or a carried hunter in flight. The next step applies the result. */
  readonly flying: Extract<LogEntry, { type: 'shot' | 'dropped' }> | null;
  readonly ms: number;
}

const STEP_MS: Readonly<Record<LogEntry['type'], number>> = {
  joined: 0,
  left: 0,
  sensed: 0,
  rationed: 0,
  moved: 450,
  seized: 700,
  dropped: 0,
  bumped: 800,
  robbed: 900,
  fell: 1100,
  shot: 600,
  woke: 900,
  shifted: 800,
  descended: 3000,
  found: 450,
  hauled: 700,
  climbed: 700,
  shrugged: 700,
  roamed: 700,
};
const CARRY_MS = 1200;
const FLIGHT_MS_PER_ROOM = 340;
/** A longer round is sped up to fit this. */
const MAX_ROUND_MS = 6000;

/** Consecutive moves are merged into one step, so that the hunters walk together. */
export function stepsOf(entries: readonly LogEntry[]): AnimationStep[] {
  const steps: AnimationStep[] = [];
  for (const entry of entries) {
    if (entry.type === 'shot')
      steps.push({ entries: [], flying: entry, ms: FLIGHT_MS_PER_ROOM * (entry.flight.length + 1) });
    if (entry.type === 'dropped') steps.push({ entries: [], flying: entry, ms: CARRY_MS });
    const together = entry.type === 'moved' && steps.at(-1)?.entries[0]?.type === 'moved';
    const earlierMoves = together ? (steps.pop()?.entries ?? []) : [];
    steps.push({ entries: [...earlierMoves, entry], flying: null, ms: STEP_MS[entry.type] });
  }
  const speedUp = Math.max(1, durationOf(steps) / MAX_ROUND_MS);
  return steps.map((step) => ({ ...step, ms: step.ms / speedUp }));
}

export function durationOf(steps: readonly AnimationStep[]): number {
  return steps.reduce((sum, { ms }) => sum + ms, 0);
}

/** Returns the view after `entry`. Warnings and finds are left to the server's view at the end of the round. */
export function applyEntry(before: WumpusView, entry: LogEntry): WumpusView {
  const view = { ...before, log: [...before.log, entry] };
  const changed = (change: Partial<HunterView>): HunterView[] =>
    view.hunters.map((hunter) => ('seat' in entry && hunter.seat === entry.seat ? { ...hunter, ...change } : hunter));
  switch (entry.type) {
    case 'moved':
    case 'climbed':
    case 'dropped': {
      const { room } = entry;
      const isNew = view.notes.every((note) => note.room !== room);
      const notes = isNew ? [...view.notes, { room, warnings: null, found: [], stale: [] }] : view.notes;
      return { ...view, notes, hunters: changed({ room, alive: true }) };
    }
    case 'hauled': {
      const { fallen, room } = entry;
      const hunters = view.hunters.map((hunter) =>
        hunter.seat === fallen ? { ...hunter, room, alive: true } : hunter,
      );
      return { ...view, hunters };
    }
    case 'fell':
      return { ...view, hunters: changed({ alive: false }) };
    case 'shot':
    case 'robbed':
      return { ...view, arrows: view.arrows - 1 };
    default:
      return view;
  }
}
