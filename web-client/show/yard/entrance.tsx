import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { MemberId, MemberInfo, RoomMessage } from '../../../shared/protocol.ts';
import { play } from '../../kit/sound.ts';
import { headCount } from '../../party/head-count.ts';
import { partyMessages } from '../../party/i18n/messages.ts';
import { guestsOf } from '../../party/players.ts';
import { Figure } from './figure.tsx';

const ENTRANCE_MS = 2600;
/** More who arrive together share one entrance, in which only this many are named. */
const NAMED = 3;
/** A pentatonic scale, so that chimes that overlap agree. */
const CHIMES = [3, 5, 7, 10, 12];

/** The head of the yard: how many are here, or else those who have just arrived. */
export function Entrance({ room }: { room: RoomMessage }): JSX.Element {
  const guests = guestsOf(room);
  const arrivals = useArrivals(guests);
  const text = partyMessages.show;
  if (arrivals.length === 0) {
    return (
      <header class="entrance">
        <h2>{guests.length > 0 ? headCount(room) : text.welcome}</h2>
        {guests.length > 0 && <p class="muted">{text.walkInvite}</p>}
      </header>
    );
  }
  return (
    <header class="entrance arriving" key={arrivals[0]?.id} data-several={arrivals.length > 1}>
      <p class="welcome display">{text.welcome}</p>
      {arrivals.slice(0, NAMED).map(({ id, colour, name }) => (
        <p class="arrival display" key={id}>
          <Figure look={colour} />
          <bdi>{name}</bdi>
        </p>
      ))}
      {arrivals.length > NAMED && <p class="muted">{partyMessages.more(arrivals.length - NAMED)}</p>}
    </header>
  );
}

/** Those whose entrance is being shown. People who were here when the lobby opened have none, nor has a reload. */
function useArrivals(guests: readonly MemberInfo[]): MemberInfo[] {
  const greeted = useRef(new Set(guests.map(({ id }) => id)));
  const [shown, setShown] = useState<readonly MemberId[]>([]);
  const waiting = guests.filter(({ id }) => !greeted.current.has(id));
  const isDue = shown.length === 0 && waiting.length > 0;
  useEffect(() => {
    if (!isDue) return;
    for (const { id } of waiting) greeted.current.add(id);
    setShown(waiting.map(({ id }) => id));
    const root = CHIMES[(waiting[0]?.colour ?? 0) % CHIMES.length] as number;
    play({ notes: [root - 5, root, root + 7], ms: 90, wave: 'sine' });
  }, [isDue]);
  useEffect(() => {
    const timer = shown.length > 0 ? setTimeout(() => setShown([]), ENTRANCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return guests.filter(({ id }) => shown.includes(id));
}
