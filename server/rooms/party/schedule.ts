/** Cups and nights, which go from round to round by themselves. */
import { HIGHLIGHT_MS, LAST_MINUTE_MS, type ScheduleInfo, type ScheduleStep } from '../../../shared/party-protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Time } from '../../clock.ts';
import type { Games } from '../../game-catalogue.ts';
import { choose, reopenLobby } from '../state/choice.ts';
import { type Context, openRound, type PlayTime, type Room, type Schedule, withRound } from '../state/room.ts';
import { entrantsOf, planOf } from '../tables/plan.ts';
import { leftUntil, playTime } from '../tables/play-time.ts';
import { startRound } from '../tables/round-start.ts';
import { showCard } from './card.ts';

/** How long a round's results are shown, and how long the lobby is before a round. */
export const RESULTS_MS = 8000;
const LOBBY_MS = 2000;
export const NIGHT_POLL_MS = 10_000;
/** A night plays a game for this long before the next vote. No round of it is longer, its last minute included. */
export const GAME_MS = 5 * 60_000;
/** No round of a cup is longer, so that a table where nobody moves cannot hold it up for ever. */
export const CUP_ROUND_MS = 15 * 60_000;
/** The time that a night keeps for its final, or a quarter of a short night. */
const FINAL_MS = 3 * 60_000;

const UNPLAYED = { votedAt: null, played: 0, finalPlayed: false, next: null, held: false };

export function newCup(rounds: number): Schedule {
  return { ...UNPLAYED, end: { rounds }, games: [] };
}

/** A night needs tables, cards and the games' party modes, so it turns them on. */
export function beginNight(
  room: Room,
  minutes: number,
  asked: readonly string[] | undefined,
  { now, games }: Context,
): Room | Refusal {
  if (asked?.some((id) => !games.find(id))) return games.unknown();
  const ms = minutes * 60_000;
  const end = { at: playTime(room, now) + ms, finalMs: Math.min(FINAL_MS, ms / 4) };
  const schedule = { ...UNPLAYED, end, games: [...new Set(asked ?? games.all.map(({ id }) => id))] };
  const party = { ...room, schedule, settings: { ...room.settings, tables: true, party: true, cards: true } };
  return entrantsOf(party).length > 0 ? openVote(party, schedule, { now, games }) : refuse('nobody-seated');
}

/** The host has stepped in, or lets the schedule go on. */
export function hold(room: Room, held: boolean): Room {
  return room.schedule && room.schedule.held !== held
    ? { ...room, schedule: { ...room.schedule, held, next: null } }
    : room;
}

/** Lets the schedule go on, without the step that was planned. */
export function replan(room: Room): Room {
  return room.schedule ? { ...room, schedule: { ...room.schedule, held: false, next: null } } : room;
}

/** Plans the next step when nothing is going on, and takes it when it is due. */
export function followSchedule(room: Room, context: Context): Room {
  const { schedule } = room;
  if (!schedule || schedule.held || openRound(room) || room.poll) return room;
  const now = playTime(room, context.now);
  if (!schedule.next) {
    const next = { step: nextStep(schedule, now, room.round !== null), at: now + intervalOf(room) };
    return { ...room, schedule: { ...schedule, next } };
  }
  const { step, at } = schedule.next;
  if (now < at || (step !== 'podium' && entrantsOf(room).length === 0)) return room;
  const taken = takeStep(room, schedule, step, context);
  return taken instanceof Refusal ? hold(room, true) : taken;
}

/** A big screen replays the round's best moment before the results. */
function intervalOf({ round, members }: Room): number {
  if (!round) return LOBBY_MS;
  return RESULTS_MS + (members.some(({ role }) => role === 'display') ? HIGHLIGHT_MS : 0);
}

function nextStep(
  { end, games, votedAt, played, finalPlayed }: Schedule,
  now: PlayTime,
  mayVote: boolean,
): ScheduleStep {
  if (finalPlayed) return 'podium';
  if ('rounds' in end) return played < end.rounds ? 'round' : 'final';
  if (played > 0 && end.at - now < end.finalMs + LAST_MINUTE_MS) return 'final';
  return mayVote && games.length > 1 && now - (votedAt ?? -Infinity) >= GAME_MS ? 'poll' : 'round';
}

function takeStep(room: Room, schedule: Schedule, step: ScheduleStep, context: Context): Room | Refusal {
  if (step === 'poll') return openVote(room, schedule, context);
  if (step === 'podium') return showPodium(room, context.games);
  const lobby = step === 'final' ? chooseFinalGame(room, schedule, context.games) : reopenLobby(room, context.games);
  const started = lobby instanceof Refusal ? lobby : startScheduled(lobby, schedule, context, step === 'final');
  // People who have just played this game need no card for the next round of it.
  return started instanceof Refusal || (step === 'round' && room.round) ? started : showCard(started, context.now);
}

/** Starts the schedule's next round, or its final if that is due. */
export function startScheduled(
  room: Room,
  schedule: Schedule,
  context: Context,
  isFinal = nextStep(schedule, playTime(room, context.now), false) === 'final',
): Room | Refusal {
  const { game } = room.choice;
  const games = schedule.games.toSorted((one, other) => Number(one === game) - Number(other === game));
  const next = { ...schedule, games, next: null, held: false };
  const started = startRound({ ...room, schedule: next }, isFinal ? 'final' : 'round', context);
  if (started instanceof Refusal) return started;
  return withRound(started, { lastCallAt: latestEnd(schedule, isFinal, playTime(room, context.now)) - LAST_MINUTE_MS });
}

function latestEnd({ end }: Schedule, isFinal: boolean, now: PlayTime): PlayTime {
  if ('rounds' in end) return now + CUP_ROUND_MS;
  return Math.min(now + GAME_MS, isFinal ? Math.max(end.at, now + end.finalMs) : end.at - end.finalMs);
}

/** With no votes, the game that was played least recently is next. The one that has just been played is not offered. */
function openVote(room: Room, schedule: Schedule, { now, games }: Context): Room | Refusal {
  const offered = schedule.played > 0 && schedule.games.length > 2 ? schedule.games.slice(0, -1) : schedule.games;
  const lobby = choose(room, offered[0] ?? room.choice.game, undefined, games);
  if (lobby instanceof Refusal) return lobby;
  const poll = offered.length > 1 ? { until: now + NIGHT_POLL_MS, votes: {}, games: offered } : null;
  return { ...lobby, poll, schedule: { ...schedule, votedAt: playTime(room, now), next: null } };
}

/** A night's final is of a game in which the finalists play against each other, if it has one. */
function chooseFinalGame(room: Room, schedule: Schedule, games: Games): Room | Refusal {
  for (const { id } of games.all.filter(({ id }) => schedule.games.includes(id))) {
    const lobby = choose(room, id, undefined, games);
    if (!(lobby instanceof Refusal) && planOf(lobby, games).ranking !== 'tables') return lobby;
  }
  return reopenLobby(room, games);
}

export function showPodium(room: Room, games: Games): Room | Refusal {
  const lobby = reopenLobby(room, games);
  return lobby instanceof Refusal ? lobby : { ...lobby, podium: true, schedule: null };
}

export function scheduleInfo(room: Room, { end, played, next, held }: Schedule, now: Time): ScheduleInfo {
  return {
    ...('rounds' in end ? { kind: 'cup', rounds: end.rounds } : { kind: 'night', left: leftUntil(room, end.at, now) }),
    round: played + Number(openRound(room)?.kind === 'round'),
    ...(next && { next: { step: next.step, left: leftUntil(room, next.at, now) } }),
    ...(held && { held }),
  };
}
