import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ClientMessage } from '../../shared/client-messages.ts';
import type { MemberId, MemberInfo, RoomMessage } from '../../shared/protocol.ts';
import { serverInfo } from '../api.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import type { Visit } from '../room/visit.ts';
import { words } from '../words/words.ts';
import { MemberTag } from './member-tag.tsx';

interface Props {
  readonly visit: Visit;
  readonly room: RoomMessage;
}

const SWITCHES = ['locked', 'listed', 'party', 'cards'] as const;
const LAG_EVERY_MS = 2000;

/** Folded away, and asking the server nothing, until the host opens it. */
export function HostTools(props: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="host-tools panel" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{words.hosting.heading}</summary>
      {open && <Tools {...props} />}
    </details>
  );
}

export function NightButtons({ visit, room }: Props): JSX.Element {
  return (
    <>
      <button type="button" onClick={() => visit.send({ type: 'poll' })}>
        {words.evening.askVote}
      </button>
      <button type="button" disabled={!room.night?.scores.length} onClick={() => visit.send({ type: 'podium' })}>
        {words.evening.endNight}
      </button>
    </>
  );
}

function Tools({ visit, room }: Props): JSX.Element {
  const lags = useLags(visit);
  const others = room.members.filter(({ id, role }) => id !== room.host && role !== 'display');
  return (
    <div class="stack">
      {room.night && (
        <div class="actions">
          <NightButtons visit={visit} room={room} />
          <button type="button" onClick={() => visit.send({ type: 'shuffle' })}>
            {words.hosting.shuffle}
          </button>
        </div>
      )}
      <div>
        {SWITCHES.map((name) => (
          <label class="field tick" key={name}>
            <input
              type="checkbox"
              checked={room.settings[name]}
              onChange={({ currentTarget }) =>
                visit.send({ type: 'settings', settings: { [name]: currentTarget.checked } })
              }
            />
            <span>{words.hosting.settings[name]}</span>
          </label>
        ))}
      </div>
      <Address visit={visit} room={room} />
      <ul>
        {others.map((member) => (
          <Guest key={member.id} visit={visit} room={room} member={member} lag={lags[member.id]} />
        ))}
      </ul>
    </div>
  );
}

function useLags(visit: Visit): Readonly<Record<MemberId, number>> {
  const [lags, setLags] = useState({});
  useEffect(() => {
    const ask = (): void => visit.send({ type: 'lag' });
    const timer = setInterval(ask, LAG_EVERY_MS);
    const stop = visit.listen((message) => message.type === 'lag' && setLags(message.members));
    ask();
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [visit]);
  return lags;
}

function Guest({ visit, room, member, lag }: Props & { member: MemberInfo; lag?: number }): JSX.Element {
  const { id, name, away, muted } = member;
  const action = (label: string, message: ClientMessage, pressed?: boolean): JSX.Element => (
    <button
      type="button"
      class="small"
      aria-label={words.hosting.about(label, name)}
      aria-pressed={pressed}
      onClick={() => visit.send(message)}
    >
      {label}
    </button>
  );
  return (
    <li class="seat">
      <span class="who seat-holder">
        <MemberTag room={room} id={id} />
        <small>{away || lag === undefined ? words.seats.away : words.hosting.lag(lag)}</small>
      </span>
      <span class="row">
        {action(words.hosting.handOver, { type: 'hand-over', member: id })}
        {action(words.hosting.mute, { type: 'mute', member: id, muted: !muted }, muted)}
        {action(words.hosting.remove, { type: 'remove', member: id })}
      </span>
    </li>
  );
}

function Address({ visit, room }: Props): JSX.Element {
  const info = useLoaded('games', serverInfo);
  const links = info instanceof Error ? [] : (info?.links ?? []);
  return (
    <label class="field">
      <span>{words.hosting.address}</span>
      <select
        value={room.settings.link}
        onChange={({ currentTarget }) =>
          visit.send({ type: 'settings', settings: { link: currentTarget.selectedIndex } })
        }
      >
        {links.map((link, index) => (
          <option key={link} value={index}>
            {link}
          </option>
        ))}
      </select>
    </label>
  );
}
