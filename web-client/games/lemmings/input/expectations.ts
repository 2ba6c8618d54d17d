import type { SeatId } from '../../../../shared/game.ts';
import {
  type BattleView,
  type Cell,
  type ColonyView,
  colonyOf,
  type EditorView,
  type LemmingsInput,
  type LemmingsView,
  type RescueView,
  TILE,
  whyCannotAssign,
} from '../../../../shared/games/lemmings/view.ts';
import type { Expectation } from '../../../kit/pending.ts';

type Type = LemmingsInput['type'];

/** Each press of these counts, or is worth another try. */
const REPEATING: readonly Type[] = ['add', 'step', 'pause', 'hint', 'undo', 'stroke'];
/** A later input replaces an earlier one of its group. */
const GROUPS: readonly (readonly Type[])[] = [
  ['step', 'run', 'pause'],
  ['rewind', 'restart', 'give-up', 'choose-rewind'],
];

export function expectationOf(input: LemmingsInput, before: LemmingsView, seat: SeatId): Expectation<LemmingsView> {
  return {
    slot: slotOf(input),
    repeats: REPEATING.includes(input.type),
    awaits(view) {
      if (view.rules === 'editor') return before.rules === 'editor' && awaitsInEditor(input, before, view);
      if (view.rules === 'colony') return before.rules === 'colony' && awaitsInColony(input, before, view, seat);
      if (view.rules === 'battle') return before.rules === 'battle' && awaitsSkill(input, before, view, seat);
      return before.rules === 'rescue' && awaitsInRescue(input, before, view, seat);
    },
  };
}

function slotOf(input: LemmingsInput): string {
  const hasTarget = ['assign', 'build', 'remove', 'stroke'].includes(input.type);
  return hasTarget ? JSON.stringify(input) : String(GROUPS.find((group) => group.includes(input.type)) ?? input.type);
}

function awaitsInPlay<View extends ColonyView | RescueView>(
  { type }: LemmingsInput,
  before: View,
  view: View,
): boolean {
  if (type === 'step') return view.running || view.turn === before.turn;
  if (type === 'run') return !view.running;
  if (type === 'pause') return view.running;
  return type === 'edit';
}

function awaitsInColony(input: LemmingsInput, before: ColonyView, view: ColonyView, seat: SeatId): boolean {
  switch (input.type) {
    case 'add': {
      const newest = Math.max(-1, ...before.lemmings.map(({ id }) => id));
      return !view.lemmings.some(({ id, by }) => by === seat && id > newest);
    }
    case 'speed':
      return view.speed !== input.speed;
    case 'build':
    case 'remove':
      return tileAt(view, input) === tileAt(before, input);
    default:
      return awaitsInPlay(input, before, view);
  }
}

function awaitsSkill<View extends RescueView | BattleView>(
  input: LemmingsInput,
  before: View,
  view: View,
  seat: SeatId,
): boolean {
  if (input.type !== 'assign') return false;
  const lemming = view.lemmings[input.lemming];
  if (!lemming || whyCannotAssign(lemming, input.skill)) return false;
  const left = (one: RescueView | BattleView): number | undefined =>
    (one.rules === 'battle' ? one.stocks[colonyOf(one, seat)] : one.stock)?.[input.skill];
  // A job can be over by the next view, and then only the stock shows that it was given.
  return lemming.by !== seat || left(view) === left(before);
}

function awaitsInRescue(input: LemmingsInput, before: RescueView, view: RescueView, seat: SeatId): boolean {
  const isSameVote = view.vote?.deadline === before.vote?.deadline && view.decision?.at === before.decision?.at;
  if (!isSameVote || view.status !== before.status || view.turn < before.turn) return false;
  const isChoosing = view.choosing?.includes(seat) ?? false;
  switch (input.type) {
    case 'assign':
      return awaitsSkill(input, before, view, seat);
    case 'fast':
      return view.fast !== input.on;
    case 'release':
      return view.interval !== input.interval;
    case 'hint':
      return view.hint === before.hint;
    case 'choose-rewind':
      return isChoosing !== input.on;
    case 'rewind':
      return isChoosing;
    case 'restart':
    case 'give-up':
      return true;
    case 'vote':
      return view.vote !== null && !view.vote[input.yes ? 'yes' : 'no'].includes(seat);
    default:
      return awaitsInPlay(input, before, view);
  }
}

function awaitsInEditor(input: LemmingsInput, before: EditorView, view: EditorView): boolean {
  if (input.type === 'try' || input.type === 'done') return true;
  if (input.type !== 'stroke') return view === before;
  const { brush, points } = input;
  const isEntrance = ({ row, col }: Cell): boolean => row === view.entrance.row && col === view.entrance.col;
  if (brush === 'entrance') return !points.some(isEntrance) || view === before;
  return points.some((point) => !isEntrance(point) && tileAt(view, point) !== TILE[brush]);
}

function tileAt({ rows }: LemmingsView, { row, col }: Cell): string | undefined {
  return rows[row]?.[col];
}
