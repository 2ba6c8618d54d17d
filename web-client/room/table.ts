/** A visit, as a game's screen and its lobby panel are allowed to meet it. */
import { computed, type ReadonlySignal } from '@preact/signals';
import type { Json } from '../../shared/json.ts';
import { LOOKS, type MemberId, type MemberInfo, type SeatInfo } from '../../shared/protocol.ts';
import type { Desk, GameMessages, Occupant, Table } from '../kit/game-client.ts';
import type { PageSession } from './page-session.ts';

/** Who sits where. A replay knows this much of a room too. */
export interface Seating {
  readonly members: readonly Pick<MemberInfo, 'id' | 'name' | 'colour' | 'away'>[];
  readonly seats: readonly Omit<SeatInfo, 'open'>[];
}

export function occupantsOf(room: Seating, me: MemberId | null, messages: GameMessages): Occupant[] {
  const worn = room.members.map((member) => member.colour);
  const spare = Array.from({ length: LOOKS }, (_, look) => look).filter((look) => !worn.includes(look));
  return room.seats.flatMap(({ id: seat, member: id, bot, keys }, index): Occupant[] => {
    const member = room.members.find((other) => other.id === id);
    if (member)
      return [{ seat, name: member.name, look: member.colour, bot: false, away: member.away, mine: id === me, keys }];
    if (!bot) return [];
    return [
      {
        seat,
        name: botName(room, seat, bot, messages),
        look: spare.shift() ?? index,
        bot: true,
        away: false,
        mine: false,
      },
    ];
  });
}

/** Bots of one kind are numbered, so that a log can tell them apart. */
export function botName({ seats }: Seating, seat: string, bot: string, messages: GameMessages): string {
  const alike = seats.filter((other) => other.bot === bot && !other.member);
  const name = messages.bots[bot] ?? bot;
  const place = alike.findIndex(({ id }) => id === seat) + 1;
  return alike.length > 1 && place > 0 ? `${name} ${place}` : name;
}

/** Follows `read` while it has an answer, and then keeps the last, so a screen on its way out never sees a gap. */
function lasting<Value>(read: () => Value | null | undefined): ReadonlySignal<Value> {
  let last = read() as Value;
  return computed(() => {
    last = read() ?? last;
    return last;
  });
}

export function tableOf(session: PageSession, messages: GameMessages): Table<Json, unknown, Json> {
  const number = session.room.peek()?.match?.number;
  const current = computed(() => session.room.value?.match?.number === number);
  const room = lasting(() => (current.value ? session.room.value : null));
  return {
    view: lasting(() => (current.value ? session.view.value : null)),
    occupants: computed(() => occupantsOf(room.value, session.me.value, messages)),
    stage: computed(() => {
      const { phase } = room.value;
      if (phase === 'playing') return session.countdown.value > 0 ? 'countdown' : 'playing';
      return phase === 'paused' ? 'paused' : 'over';
    }),
    now: () => session.now(),
    send: (seat, input) => session.send({ type: 'input', seat, input }),
    signal: (signal) => session.signal(signal),
    onSignal: (listener) =>
      session.listen((message) => {
        if (message.type !== 'signal') return;
        const { member, signal } = message;
        const from = room.peek().members.find(({ id }) => id === member);
        if (from) listener(signal, { member, name: from.name, look: from.colour, mine: member === session.me.peek() });
      }),
  };
}

export function deskOf(session: PageSession, game: string, messages: GameMessages): Desk<Json | undefined> {
  const room = lasting(() =>
    session.room.value?.game === game && session.room.value.lobby ? session.room.value : null,
  );
  return {
    preview: computed(() => room.value.lobby?.preview),
    options: computed(() => room.value.options),
    occupants: computed(() => occupantsOf(room.value, session.me.value, messages)),
    isHost: session.isHost,
    configure: (options) => session.send({ type: 'configure', options }),
  };
}
