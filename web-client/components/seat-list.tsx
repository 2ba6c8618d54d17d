import type { JSX } from 'preact';
import { KEY_SETS, type KeySet, type MemberInfo, type RoomMessage, type SeatInfo } from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import { NameTag } from '../kit/badge.tsx';
import { nameOfSet } from '../kit/saved-keys.ts';
import type { LoadedGame } from '../load-game.ts';
import { partyMessages } from '../party/i18n/messages.ts';
import { guestsOf } from '../party/players.ts';
import { firstNames } from '../party/ranks.ts';
import { TeamMark } from '../party/team-tag.tsx';
import { occupantsOf } from '../room/occupants.ts';
import type { PageSession } from '../room/page-session.ts';

interface Props {
  readonly session: PageSession;
  readonly room: RoomMessage;
  readonly client: LoadedGame['client'];
}
type SeatProps = Props & { readonly seat: SeatInfo; readonly mine: readonly SeatInfo[] };

/** With more seated members than this, the list is compact. */
const MAX_FULL_SIZE_SEATS = 6;
const MAX_NAMED_SPECTATORS = 16;

function isCrowded({ seats }: RoomMessage): boolean {
  return seats.filter(({ member }) => member).length > MAX_FULL_SIZE_SEATS;
}

/** The seats and the spectators. Only the first empty seat is listed. */
export function SeatList(props: Props): JSX.Element {
  const { session, room, client } = props;
  const mine = room.seats.filter((seat) => seat.member === session.me.value);
  const firstEmpty = room.seats.find((seat) => !seat.member && !seat.bot);
  const shown = room.seats.filter((seat) => seat.member || seat.bot || seat === firstEmpty);
  const seated = [...room.seats.map(({ member }) => member), ...(room.tables ?? []).flatMap(({ members }) => members)];
  const spectators = guestsOf(room).filter(({ id, away }) => !away && !seated.includes(id));
  const named = firstNames(
    spectators.map(({ id }) => id),
    MAX_NAMED_SPECTATORS,
    session.me.value,
  );
  return (
    <section class={isCrowded(room) ? 'seats panel crowded' : 'seats panel'}>
      <h2>{partyMessages.seats.heading}</h2>
      <ul>
        {shown.map((seat) => (
          <SeatRow key={seat.id} {...props} seat={seat} mine={mine} />
        ))}
      </ul>
      {client.sharesKeyboard && mine.length > 0 && (
        <p class="hint muted with-keyboard">{partyMessages.seats.addHint}</p>
      )}
      {spectators.length > 0 && (
        <p class="watchers">
          <span class="muted">{partyMessages.seats.watching}</span>
          {spectators.map(
            (member) => named.includes(member.id) && <MemberLabel key={member.id} {...props} member={member} />,
          )}
          {named.length < spectators.length && (
            <span class="muted">{partyMessages.more(spectators.length - named.length)}</span>
          )}
        </p>
      )}
    </section>
  );
}

/** The host's choice of a bot for each seat, for a lobby in which seats are dealt and not chosen. */
export function BotSeats(props: Props): JSX.Element {
  const { room, client } = props;
  return (
    <ul>
      {room.seats
        .filter(({ id }) => room.lobby?.bots[id]?.length)
        .map((seat) => (
          <li class="seat" key={seat.id}>
            <span class="seat-name display">{client.words.seat(seat.id)}</span>
            <BotChoice {...props} seat={seat} mine={[]} />
          </li>
        ))}
    </ul>
  );
}

function SeatRow(props: SeatProps): JSX.Element {
  const { room, client, seat, mine } = props;
  const member = room.members.find(({ id }) => id === seat.member);
  const occupant = occupantsOf(room, null, client.words).find((one) => one.seat === seat.id);
  return (
    <li class={mine.includes(seat) ? 'seat mine' : 'seat'} data-seat={seat.id}>
      <span class="seat-label">
        <span class="seat-name display">{client.words.seat(seat.id)}</span>
        <span class="seat-holder">
          {member && occupant ? (
            <MemberLabel
              {...props}
              member={{ ...member, name: occupant.name, colour: occupant.look }}
              standIn={seat.bot !== null}
            />
          ) : (
            <BotChoice {...props} />
          )}
        </span>
      </span>
      <span class="row">{mine.includes(seat) ? <OwnSeat {...props} /> : seat.open && <OpenSeat {...props} />}</span>
    </li>
  );
}

function MemberLabel({
  session,
  room,
  member,
  standIn,
}: Props & { member: MemberInfo; standIn?: boolean }): JSX.Element {
  const notes = [
    member.id === session.me.value && messages.seats.you,
    member.id === room.host && partyMessages.seats.host,
    member.role === 'program' && partyMessages.seats.program,
    member.away && (standIn && room.match ? partyMessages.seats.standIn : messages.seats.away),
  ];
  return (
    <span class={member.away ? 'who away' : 'who'}>
      <NameTag look={member.colour} name={member.name} />
      {member.team !== undefined && <TeamMark team={member.team} />}
      {notes.map((note) => note && <small key={note}>{note}</small>)}
    </span>
  );
}

function BotChoice({ session, room: { lobby }, client, seat }: SeatProps): JSX.Element {
  const bots = lobby?.bots[seat.id] ?? [];
  const nameOf = (bot: string): string => client.words.bots[bot] ?? bot;
  const tag = seat.bot && <small>{messages.seats.bot}</small>;
  if (!session.isHost.value || bots.length === 0) {
    return (
      <span class="who muted">
        {seat.bot ? nameOf(seat.bot) : partyMessages.seats.empty} {tag}
      </span>
    );
  }
  return (
    <span class="who choice">
      <select
        aria-label={partyMessages.seats.botFor(client.words.seat(seat.id))}
        value={seat.bot ?? ''}
        onChange={({ currentTarget }) => session.send({ type: 'bot', seat: seat.id, bot: currentTarget.value || null })}
      >
        {!lobby?.required.includes(seat.id) && (
          <option value="">{seat.bot ? partyMessages.seats.noBot : partyMessages.seats.addBot}</option>
        )}
        {bots.map((bot) => (
          <option key={bot} value={bot}>
            {nameOf(bot)}
          </option>
        ))}
      </select>
      {tag}
    </span>
  );
}

function OwnSeat({ session, client, seat, mine }: SeatProps): JSX.Element {
  const name = client.words.seat(seat.id);
  return (
    <>
      {mine.length > 1 && client.sharesKeyboard && (
        <select
          aria-label={partyMessages.seats.keysFor(name)}
          value={seat.keys}
          onChange={({ currentTarget }) =>
            session.send({ type: 'sit', seat: seat.id, keys: currentTarget.value as KeySet })
          }
        >
          {KEY_SETS.map((keys) => (
            <option key={keys} value={keys}>
              {nameOfSet(keys, partyMessages.seats.arrows)}
            </option>
          ))}
        </select>
      )}
      <button
        type="button"
        class="small"
        aria-label={partyMessages.seats.standFrom(name)}
        onClick={() => session.send({ type: 'stand', seat: seat.id })}
      >
        {partyMessages.seats.stand}
      </button>
    </>
  );
}

function OpenSeat({ session, room, client, seat, mine }: SeatProps): JSX.Element | null {
  const name = client.words.seat(seat.id);
  // `sit` releases a seat that the room assigned automatically, so claim the current seats explicitly first.
  const add = (): void => {
    for (const { id } of [...mine, seat]) session.send({ type: 'sit', seat: id });
  };
  const move = (): void => {
    add();
    for (const { id } of mine) session.send({ type: 'stand', seat: id });
  };
  // Optional seats are interchangeable, so a seated player is not offered another.
  const hasRole = client.sharesKeyboard || room.lobby?.required.includes(seat.id);
  if (mine.length > 0 && (!hasRole || (seat.member && isCrowded(room)))) return null;
  return (
    <>
      {mine.length < 2 && (
        <button type="button" class="small" aria-label={partyMessages.seats.sitIn(name)} onClick={move}>
          {partyMessages.seats.sit}
        </button>
      )}
      {client.sharesKeyboard && mine.length > 0 && mine.length < KEY_SETS.length && !seat.member && (
        <button type="button" class="small with-keyboard" aria-label={partyMessages.seats.addTo(name)} onClick={add}>
          {partyMessages.seats.add}
        </button>
      )}
    </>
  );
}
