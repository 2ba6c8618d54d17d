/** The card before a match, which tells each player their role, their goal and their controls. */
import type { MemberId } from '../../../shared/protocol.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Time } from '../../clock.ts';
import { setPaused } from '../state/match-control.ts';
import { openMatch, peopleExpected, type Room } from '../state/room.ts';
import { seatsOf } from '../state/seats.ts';

export const CARD_MS = 10_000;

/** Pauses a match that has just been started, if the room shows cards. */
export function showCard(room: Room, now: Time): Room {
  const match = openMatch(room);
  if (!match || !room.settings.cards) return room;
  return { ...room, match: { ...match, pausedBy: 'card', card: { until: now + CARD_MS, ready: [] } } };
}

export function markReady(room: Room, member: MemberId): Room | Refusal {
  const match = openMatch(room);
  if (!match?.card) return refuse('no-card');
  const ready = [...new Set([...match.card.ready, member])];
  return { ...room, match: { ...match, card: { ...match.card, ready } } };
}

/** Removes the card and resumes the match when its time is up, or as soon as everyone with a seat is ready. */
export function dropCard(room: Room, now: Time): Room {
  const match = openMatch(room);
  if (!match?.card) return room;
  const { until, ready } = match.card;
  const reading = peopleExpected(room).some(({ id }) => !ready.includes(id) && seatsOf(room, id).length > 0);
  return reading && now < until ? room : setPaused(room, match, null, now);
}
