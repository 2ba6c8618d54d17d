/** Who senses what. */
import type { SeatId } from '../../../game.ts';
import { type Hunt, logEvent, withHunter } from '../hunt.ts';
import { warningsAt } from '../round.ts';
import { VARIANTS } from '../variants.ts';
import type { DangerKind } from '../view.ts';
import { able, descentOf, present } from './state.ts';

const { kinds } = VARIANTS.descent;
/** A second nose finds the wumpus much sooner. It goes to the fifth hunter, so that tables of three and four race evenly. */
const DEALING_ORDER: readonly DangerKind[] = ['pit', 'quarry', 'bats'];

/** Gives each hunter who has no sense the one that fewest have. Each cave starts with another hunter, so the parts change. */
export function dealSenses(before: Hunt): Hunt {
  const undealt = before.hunters.filter(({ sense }) => !sense);
  const first = (1 - descentOf(before).depth) % (undealt.length || 1);
  return [...undealt.slice(first), ...undealt.slice(0, first)].reduce((hunt, { seat }) => {
    const holders = (kind: DangerKind): number => hunt.hunters.filter(({ sense }) => sense === kind).length;
    const [sense] = DEALING_ORDER.toSorted((one, other) => holders(one) - holders(other));
    return withHunter(hunt, seat, { sense });
  }, before);
}

/**
 * Each hunter who is present has their own sense. One that none of them was dealt is lent to whoever has fewest, so the team
 * always has all, and a hunter who comes back has their own again.
 */
export function sensesOf(hunt: Hunt): Map<SeatId, readonly DangerKind[]> {
  const hands = present(hunt).map(({ seat, sense }) => ({ seat, held: kinds.filter((kind) => kind === sense) }));
  for (const kind of kinds) {
    if (hands.some(({ held }) => held.includes(kind))) continue;
    hands.toSorted((one, other) => one.held.length - other.held.length)[0]?.held.push(kind);
  }
  return new Map(hands.map(({ seat, held }) => [seat, kinds.filter((kind) => held.includes(kind))]));
}

/** Logs what the hunters in each room sense between them, unless the map shows it already. */
export function sense(before: Hunt): Hunt {
  const [hands, hunters] = [sensesOf(before), able(before)];
  return [...new Set(hunters.map(({ room }) => room))].reduce((hunt, room) => {
    const here = hunters.filter((hunter) => hunter.room === room);
    const senses = kinds.filter((kind) => here.some(({ seat }) => hands.get(seat)?.includes(kind)));
    const note = hunt.notes.find((other) => other.room === room);
    if (note?.warnings && senses.every((kind) => !note.stale.includes(kind))) return hunt;
    const warnings = warningsAt(hunt, room).filter((kind) => senses.includes(kind));
    return logEvent(hunt, { type: 'sensed', room, warnings, senses });
  }, before);
}
