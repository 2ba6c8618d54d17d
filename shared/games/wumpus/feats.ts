/** The moments of a hunt that are worth showing again. */
import type { Feat } from '../../game.ts';
import { beliefsOf } from './bots/odds.ts';
import { caveIn, type Hunt, livingHunter } from './hunt.ts';
import type { Match } from './match.ts';
import { isHit } from './shots.ts';
import type { LogEntry } from './view.ts';

const NONE: readonly Feat[] = [];
/** The least chance of a fall that makes a step bold. */
const BOLD = 0.25;
/** A win or a flask counts as the last drop with no more oil than this left. */
const LOW_OIL = 3;

type Finder = (entry: LogEntry, before: Hunt, after: Hunt) => Feat | undefined;

const FINDERS: readonly Finder[] = [longShot, boldStep, haul, lastDrop];

export function feats({ hunt: before }: Match, { hunt: after }: Match): readonly Feat[] {
  if (after.log.length === before.log.length) return NONE;
  return after.log
    .slice(before.log.length)
    .flatMap((entry) => FINDERS.flatMap((find) => find(entry, before, after) ?? []));
}

/** What the team could know before the round. */
function oddsBefore(hunt: Hunt): ReturnType<typeof beliefsOf> {
  return beliefsOf({ variant: hunt.setUp.variant, cave: caveIn(hunt), log: hunt.log });
}

function hasFelled(before: Hunt, after: Hunt): boolean {
  return after.result === 'won' || after.descent?.depth !== before.descent?.depth;
}

/** From 1 down towards 0. It parts feats that are otherwise alike. */
function earliness({ round }: Hunt): number {
  return 10 / (9 + round);
}

function longShot(entry: LogEntry, before: Hunt, after: Hunt): Feat | undefined {
  if (!isHit(entry) || entry.flight.length < 2 || !hasFelled(before, after)) return undefined;
  const { seat, flight } = entry;
  const doubt = 1 - (oddsBefore(before).quarry[flight.at(-1) ?? 0] ?? 0);
  const merit = 0.1 * flight.length + 0.25 * doubt + 0.05 * earliness(before) + (after.result ? 0.1 : 0);
  return { kind: 'long-shot', seat, value: flight.length, merit };
}

/** A step into a room that might well have held a pit or the quarry, and did not. */
function boldStep(entry: LogEntry, before: Hunt, after: Hunt): Feat | undefined {
  if (entry.type !== 'moved' || livingHunter(after, entry.seat)?.room !== entry.room) return undefined;
  const { seat, room } = entry;
  if (before.placement.pit.includes(room) || before.placement.quarry.includes(room)) return undefined;
  const { pit, quarry } = oddsBefore(before);
  const risk = 1 - (1 - (pit[room] ?? 0)) * (1 - (quarry[room] ?? 0));
  if (risk < BOLD) return undefined;
  return { kind: 'bold-step', seat, value: Math.round(100 * risk), merit: 0.7 * risk + 0.03 * earliness(before) };
}

function haul(entry: LogEntry, before: Hunt, after: Hunt): Feat | undefined {
  if (entry.type !== 'hauled' || !after.descent || after.result) return undefined;
  const { oil, depth } = after.descent;
  const merit = 0.15 + 0.06 * depth + 0.45 / (1 + oil / 4) + 0.03 * earliness(before);
  return { kind: 'haul', seat: entry.seat, value: oil, merit };
}

function lastDrop(entry: LogEntry, before: Hunt, after: Hunt): Feat | undefined {
  const wins = isHit(entry) && after.result === 'won';
  if (!before.descent || !(wins || (entry.type === 'found' && entry.kind === 'oil'))) return undefined;
  const { oil } = before.descent;
  if (oil > LOW_OIL) return undefined;
  const merit = (wins ? 1 : 0.7) - 0.13 * oil + 0.05 * earliness(before);
  return { kind: 'last-drop', seat: entry.seat, value: oil, merit };
}
