/** A vote on what to play next. */
import type { MemberId } from '../../../shared/protocol.ts';
import { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { choose, reopenLobby } from '../state/choice.ts';
import { type Context, type Member, memberOf, peopleExpected, type Room } from '../state/room.ts';

export const POLL_MS = 15_000;

export function openPoll(room: Room, { now, games }: Context): Room | Refusal {
  const lobby = reopenLobby(room, games);
  return lobby instanceof Refusal ? lobby : { ...lobby, poll: { until: now + POLL_MS, votes: {} } };
}

export function vote(room: Room, member: MemberId, game: string, { games }: Context): Room | Refusal {
  if (!room.poll) return refuse('no-poll');
  if (!games.find(game)) return games.unknown();
  if (room.poll.games?.includes(game) === false) return refuse('no-such-game', { games: room.poll.games.join(', ') });
  return { ...room, poll: { ...room.poll, votes: { ...room.poll.votes, [member]: game } } };
}

/** The votes of members who have left or are absent do not count, unless they have only put their phone down. */
export function votesThatCount(room: Room): Record<MemberId, string> {
  const cast = Object.entries(room.poll?.votes ?? {});
  const counts = (member?: Member): boolean => !!member && (!member.absent || member.hidden);
  return Object.fromEntries(cast.filter(([id]) => counts(memberOf(room, id))));
}

/** Once everyone who is here has voted, or time is up, the game with most votes is chosen. A tie is broken at random. */
export function countVotes(room: Room, { now, games }: Context): Room {
  const { poll } = room;
  if (!poll || (now < poll.until && peopleExpected(room).some(({ id }) => !poll.votes[id]))) return room;
  const votes = Object.values(votesThatCount(room));
  if (votes.length === 0) return { ...room, poll: null };
  const count = (game: string): number => votes.filter((other) => other === game).length;
  const most = Math.max(...votes.map(count));
  const random = new Random(room.random);
  const winner = random.pick([...new Set(votes)].filter((game) => count(game) === most));
  const closed = { ...room, poll: null, random: random.state };
  const chosen = choose(closed, winner, undefined, games);
  return chosen instanceof Refusal ? closed : chosen;
}
