import type { ProgramLog } from '../../shared/replay/program-log.ts';
import type { ReplayTimeline } from './timeline.ts';

/** Faults that are closer than this share of the bar have one mark, since a broken program has one in every turn. */
const FAULT_SPACING = 1 / 60;

export interface Mark {
  readonly kind: 'death' | 'fault';
  readonly turn: number;
  readonly position: number;
}

/** Faults come first, so that a death is drawn over them. */
export function marksOf({ programs, deaths }: ProgramLog, timeline: ReplayTimeline): Mark[] {
  const faults = programs
    .flatMap(({ turns }) => turns.filter(({ fault }) => fault))
    .sort((one, other) => one.change - other.change);
  const marks: Mark[] = [];
  for (const { turn, change } of faults) {
    const position = timeline.positionOf(change);
    const gap = position - (marks.at(-1)?.position ?? Number.NEGATIVE_INFINITY);
    if (gap > timeline.length * FAULT_SPACING) marks.push({ kind: 'fault', turn, position });
  }
  for (const { turn, change } of deaths) marks.push({ kind: 'death', turn, position: timeline.positionOf(change) });
  return marks;
}
