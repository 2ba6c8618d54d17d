/** The card before a match, which tells each player their role, their goal and their controls. */
import type { MemberId } from '../../../shared/protocol.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Time } from '../../clock.ts';
import { setPaused } from '../state/match-control.ts';
import { openRound, peopleExpected, type Room, withRound } from '../state/room.ts';
import { tableOf } from '../state/seats.ts';

export const CARD_MS = 10_000;

/** Pauses a round that has just been started, if the room shows cards. */
export function showCard(room: Room, now: Time): Room {
  return room.settings.cards ? withRound(room, { pausedBy: 'card', card: { until: now + CARD_MS, ready: [] } }) : room;
}

export function markReady(room: Room, member: MemberId): Room | Refusal {
  const card = openRound(room)?.card;
  return card
    ? withRound(room, { card: { ...card, ready: [...new Set([...card.ready, member])] } })
    : refuse('no-card');
}

/** Removes the card and resumes play when its time is up, or as soon as everyone with a seat is ready. */
export function dropCard(room: Room, now: Time): Room {
  const card = openRound(room)?.card;
  if (!card) return room;
  const reading = peopleExpected(room).some(({ id }) => !card.ready.includes(id) && tableOf(room, id));
  return reading && now < card.until ? room : setPaused(room, null, now);
}
