import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DepartedInfo, MemberId, MemberInfo } from '../../shared/protocol.ts';
import { ConfirmButton } from '../components/confirm-button.tsx';
import { messages } from '../i18n/messages.ts';
import { NameTag } from '../kit/badge.tsx';
import { language } from '../kit/language.ts';
import type { PageSession } from '../room/page-session.ts';
import { matchesName } from './find-name.ts';
import { partyMessages } from './i18n/messages.ts';
import { NameSearch } from './name-search.tsx';
import type { RoomProps } from './room-props.ts';

const LAG_POLL_MS = 2000;
/** A longer list is cut, and gets a search field. */
const MAX_ROWS = 14;
const CUT_ROWS = 6;

/** Everyone in the room or removed from it, by name, with what the host can do about each. */
export function MemberTools(props: RoomProps): JSX.Element | null {
  const { session, room } = props;
  const lags = useLags(session);
  const [typed, setTyped] = useState('');
  const [unfolded, setUnfolded] = useState(false);
  const others = room.members.filter(({ id }) => id !== room.host);
  const all = [
    ...others
      .filter(({ role }) => role !== 'display')
      .sort((one, other) => one.name.localeCompare(other.name, language, { numeric: true })),
    ...others.filter(({ role }) => role === 'display'),
    ...(room.departed ?? []).filter(({ removed }) => removed),
  ];
  if (all.length === 0) return null;
  const found = all.filter(({ name }) => matchesName(name, typed));
  const isLong = found.length > MAX_ROWS;
  return (
    <section class="member-tools stack">
      <h3>{partyMessages.tools.groups.people}</h3>
      {(all.length > MAX_ROWS || typed) && <NameSearch typed={typed} onType={setTyped} />}
      {found.length === 0 && <p class="muted">{partyMessages.nobodyFound}</p>}
      <ul>
        {(isLong && !unfolded ? found.slice(0, CUT_ROWS) : found).map((person) => (
          <li class="seat" key={person.id}>
            {'removed' in person ? (
              <Removed {...props} person={person} />
            ) : person.role === 'display' ? (
              <BigScreen {...props} member={person} />
            ) : (
              <Member {...props} member={person} lag={lags[person.id]} />
            )}
          </li>
        ))}
      </ul>
      {isLong && (
        <button type="button" class="small" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? partyMessages.showFewer : partyMessages.showAll(found.length)}
        </button>
      )}
    </section>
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

type MemberProps = RoomProps & { readonly member: MemberInfo };

function Member(props: MemberProps & { lag?: number }): JSX.Element {
  const { session, room, member, lag } = props;
  const { id, name, colour, away, muted } = member;
  const [{ hosting }, { confirm }] = [partyMessages, messages];
  const table = room.round && room.tables?.find(({ members }) => members.includes(id));
  return (
    <>
      <span class="who seat-holder">
        <NameTag look={colour} name={name} />
        {table && <small>{partyMessages.tools.table(table.id)}</small>}
        {away ? <small>{messages.seats.away}</small> : lag !== undefined && <small>{hosting.lag(lag)}</small>}
      </span>
      <TeamSelect {...props} />
      <span class="row">
        <Asking {...props} action={hosting.handOver} title={confirm.handOver(name)} type="hand-over" />
        <button
          type="button"
          class="small"
          aria-label={hosting.about(hosting.mute, name)}
          aria-pressed={muted}
          onClick={() => session.send({ type: 'mute', member: id, muted: !muted })}
        >
          {hosting.mute}
        </button>
        <Asking {...props} action={hosting.remove} title={confirm.remove(name)} type="remove" />
      </span>
    </>
  );
}

function TeamSelect({ session, room: { teams }, member }: MemberProps): JSX.Element | null {
  if (!teams) return null;
  return (
    <select
      aria-label={partyMessages.teams.of(member.name)}
      value={member.team ?? ''}
      onChange={({ currentTarget }) =>
        session.send({ type: 'team', team: currentTarget.selectedIndex, member: member.id })
      }
    >
      {teams.list.map(({ name }, team) => (
        <option key={name} value={team}>
          {name}
        </option>
      ))}
    </select>
  );
}

function BigScreen(props: MemberProps): JSX.Element {
  const { name, away } = props.member;
  const [{ hosting }, { confirm }] = [partyMessages, messages];
  return (
    <>
      <span class="who seat-holder">
        <bdi>{name}</bdi>
        <small>{hosting.bigScreen}</small>
        {away && <small>{messages.seats.away}</small>}
      </span>
      <Asking {...props} action={hosting.remove} title={confirm.remove(name)} type="remove" />
    </>
  );
}

function Removed({ session, person: { id, name, colour } }: RoomProps & { person: DepartedInfo }): JSX.Element {
  const { hosting } = partyMessages;
  return (
    <>
      <span class="who away seat-holder">
        <NameTag look={colour} name={name} />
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
    </>
  );
}

function Asking(props: MemberProps & { action: string; title: string; type: 'hand-over' | 'remove' }): JSX.Element {
  const { session, member, action, title, type } = props;
  return (
    <ConfirmButton
      class="small"
      label={partyMessages.hosting.about(action, member.name)}
      question={{ title, action }}
      act={() => session.send({ type, member: member.id })}
    />
  );
}
