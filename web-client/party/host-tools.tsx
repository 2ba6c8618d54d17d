import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ClientMessage } from '../../shared/client-messages.ts';
import type { MemberId, MemberInfo, RoomMessage } from '../../shared/protocol.ts';
import { serverInfo } from '../api.ts';
import { ConfirmButton } from '../components/confirm-button.tsx';
import { messages } from '../i18n/messages.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import type { PageSession } from '../room/page-session.ts';
import { MemberTag } from './member-tag.tsx';
import { PartyButtons } from './party-buttons.tsx';

interface Props {
  readonly session: PageSession;
  readonly room: RoomMessage;
}

const SWITCHES = ['locked', 'listed', 'party', 'cards'] as const;
const LAG_POLL_MS = 2000;

/** Collapsed by default. It polls the server only while it is open. */
export function HostTools(props: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="host-tools panel" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{messages.hosting.heading}</summary>
      {open && <Tools {...props} />}
    </details>
  );
}

function Tools({ session, room }: Props): JSX.Element {
  const lags = useLags(session);
  const others = room.members.filter(({ id, role }) => id !== room.host && role !== 'display');
  const screens = room.members.filter(({ role }) => role === 'display');
  const removed = room.departed?.filter((person) => person.removed) ?? [];
  const { hosting, confirm } = messages;
  return (
    <div class="stack">
      {room.night && (
        <div class="actions">
          <PartyButtons session={session} room={room} />
          <ConfirmButton
            question={{ title: messages.confirm.shuffle, action: messages.hosting.shuffle }}
            act={() => session.send({ type: 'shuffle' })}
          />
          <ConfirmButton
            disabled={room.night.scores.length === 0}
            question={{ title: confirm.resetScores, action: hosting.resetScores }}
            act={() => session.send({ type: 'reset-scores' })}
          />
        </div>
      )}
      <div>
        {SWITCHES.map((name) => (
          <label class="field tick" key={name}>
            <input
              type="checkbox"
              checked={room.settings[name]}
              onChange={({ currentTarget }) =>
                session.send({ type: 'settings', settings: { [name]: currentTarget.checked } })
              }
            />
            <span>{messages.hosting.settings[name]}</span>
          </label>
        ))}
      </div>
      <Address session={session} room={room} />
      <ul>
        {others.map((member) => (
          <MemberRow key={member.id} session={session} room={room} member={member} lag={lags[member.id]} />
        ))}
        {screens.map(({ id, name, away }) => (
          <li class="seat" key={id}>
            <span class="who seat-holder">
              <bdi>{name}</bdi>
              <small>{hosting.bigScreen}</small>
              {away && <small>{messages.seats.away}</small>}
            </span>
            <ConfirmButton
              class="small"
              label={hosting.about(hosting.remove, name)}
              question={{ title: confirm.remove(name), action: hosting.remove }}
              act={() => session.send({ type: 'remove', member: id })}
            />
          </li>
        ))}
        {removed.map(({ id, name }) => (
          <li class="seat" key={id}>
            <span class="who away seat-holder">
              <MemberTag room={room} id={id} />
              <small>{hosting.removed}</small>
            </span>
            <button
              type="button"
              class="small"
              aria-label={hosting.about(hosting.admit, name)}
              onClick={() => session.send({ type: 'admit', member: id })}
            >
              {hosting.admit}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function useLags(session: PageSession): Readonly<Record<MemberId, number>> {
  const [lags, setLags] = useState({});
  useEffect(() => {
    const poll = (): void => session.send({ type: 'lag' });
    const timer = setInterval(poll, LAG_POLL_MS);
    const stop = session.listen((message) => message.type === 'lag' && setLags(message.members));
    poll();
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [session]);
  return lags;
}

function MemberRow({ session, room, member, lag }: Props & { member: MemberInfo; lag?: number }): JSX.Element {
  const { id, name, away, muted } = member;
  const { hosting, confirm } = messages;
  const asking = (action: string, title: string, message: ClientMessage): JSX.Element => (
    <ConfirmButton
      class="small"
      label={hosting.about(action, name)}
      question={{ title, action }}
      act={() => session.send(message)}
    />
  );
  return (
    <li class="seat">
      <span class="who seat-holder">
        <MemberTag room={room} id={id} />
        <small>{away || lag === undefined ? messages.seats.away : messages.hosting.lag(lag)}</small>
      </span>
      <span class="row">
        {asking(hosting.handOver, confirm.handOver(name), { type: 'hand-over', member: id })}
        <button
          type="button"
          class="small"
          aria-label={hosting.about(hosting.mute, name)}
          aria-pressed={muted}
          onClick={() => session.send({ type: 'mute', member: id, muted: !muted })}
        >
          {hosting.mute}
        </button>
        {asking(hosting.remove, confirm.remove(name), { type: 'remove', member: id })}
      </span>
    </li>
  );
}

function Address({ session, room }: Props): JSX.Element {
  const info = useLoaded('games', serverInfo);
  const links = info instanceof Error ? [] : (info?.links ?? []);
  return (
    <label class="field">
      <span>{messages.hosting.address}</span>
      <select
        value={room.settings.link}
        onChange={({ currentTarget }) =>
          session.send({ type: 'settings', settings: { link: currentTarget.selectedIndex } })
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
