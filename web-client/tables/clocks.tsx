/** What a round is called, and how long it has left. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LAST_MINUTE_MS } from '../../shared/party-protocol.ts';
import { messages } from '../i18n/messages.ts';
import { Deadline } from '../kit/deadline.tsx';
import { type Cue, play } from '../kit/sound.ts';
import { minutesAndSeconds } from '../replays/format.ts';
import { tableMessages } from './i18n/messages.ts';
import type { RoundProps } from './round-props.ts';
import { isRoomPaused } from './whereabouts.ts';

const HURRY: Cue = { notes: [7, 12, 7, 12], ms: 110, buzzMs: 80 };

/** Nothing for a round that stands alone. */
export function roundName({ room: { schedule }, round }: RoundProps): string | undefined {
  if (round.kind !== 'round') return tableMessages[round.kind];
  if (!schedule) return undefined;
  const { rounds } = schedule;
  return rounds ? tableMessages.roundOf(schedule.round, rounds) : tableMessages.round(schedule.round);
}

/** How much of the room's `left` times has gone since it sent them. */
function elapsed({ session, room }: RoundProps): number {
  return isRoomPaused(room) ? 0 : session.sinceRoom();
}

export function TimeLeft(props: RoundProps): JSX.Element | null {
  const { left, points } = props.round;
  if (left === undefined || points) return null;
  return <Deadline at={left} now={() => elapsed(props)} format={(seconds) => minutesAndSeconds(1000 * seconds)} />;
}

export function NightLeft(props: RoundProps): JSX.Element | null {
  const left = props.room.schedule?.left;
  if (!left) return null;
  const format = (seconds: number): string => (seconds > 0 ? tableMessages.nightLeft(Math.ceil(seconds / 60)) : '');
  return <Deadline at={left} now={() => elapsed(props)} format={format} />;
}

export function Seconds({ left, ...props }: RoundProps & { left: number }): JSX.Element {
  return <Deadline at={left} now={() => elapsed(props)} format={messages.party.seconds} />;
}

/** An arena's last minute begins between two messages, so it has a timer. */
export function useLastMinute(props: RoundProps): boolean {
  const { left, points } = props.round;
  const until = left === undefined || points || props.room.card ? Infinity : left - elapsed(props) - LAST_MINUTE_MS;
  const [, redraw] = useState(0);
  useEffect(() => {
    if (until <= 0 || until === Infinity || isRoomPaused(props.room)) return;
    const timer = setTimeout(() => redraw(performance.now()), until);
    return () => clearTimeout(timer);
  });
  return until <= 0;
}

/** Announces the last minute once, over the top of the screen. */
export function LastMinuteCall({ on }: { on: boolean }): JSX.Element {
  useEffect(() => void (on && play(HURRY)), [on]);
  return <div role="status">{on && <p class="toast last-call display">{tableMessages.lastMinute}</p>}</div>;
}
