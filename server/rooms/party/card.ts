/** The card before a match, which tells each player who they are, what they want and what to press. */
import type { MemberId } from '../../../shared/protocol.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { resume } from '../../matches/state/match.ts';
import { openMatch, peopleIn, type Room, type Time } from '../state/room.ts';
import { seatsOf } from '../state/seats.ts';

export const CARD_MS = 10_000;

/** For a match that has just been started, in a room that shows cards. */
export function showCard(room: Room, now: Time): Room {
  const match = openMatch(room);
  if (!match || !room.settings.cards) return room;
  return { ...room, match: { ...match, pausedBy: 'card', card: { until: now + CARD_MS, ready: [] } } };
}

export function noteReady(room: Room, member: MemberId): Room | Refusal {
  const match = openMatch(room);
  if (!match?.card) return refuse('no-card');
  const ready = [...new Set([...match.card.ready, member])];
  return { ...room, match: { ...match, card: { ...match.card, ready } } };
}

/** It goes when its time is up, or as soon as everyone with a seat is ready. */
export function dropCard(room: Room, now: Time): Room {
  const match = openMatch(room);
  if (!match?.card) return room;
  const { until, ready } = match.card;
  const reading = peopleIn(room).some(({ id }) => !ready.includes(id) && seatsOf(room, id).length > 0);
  return reading && now < until ? room : resume(room, match, now);
}
