/** Adapts a `PageSession` to the `Table` that a game client expects. */
import { computed, type ReadonlySignal } from '@preact/signals';
import type { Json } from '../../shared/json.ts';
import { packedFrame } from '../../shared/packed-input.ts';
import { confirm } from '../kit/confirm.tsx';
import type { Table } from '../kit/game-client.ts';
import type { LoadedGame } from '../load-game.ts';
import { occupantsOf } from './occupants.ts';
import type { PageSession } from './page-session.ts';

/**
 * Tracks `read`, but keeps the last value when it returns nothing, so that a game that is about to unmount never sees
 * null.
 */
export function keepLast<Value>(read: () => Value | null | undefined, first = read()): ReadonlySignal<Value> {
  let last = first as Value;
  return computed(() => {
    last = read() ?? last;
    return last;
  });
}

export function tableOf(session: PageSession, client: LoadedGame['client']): Table<Json, unknown, Json> {
  const number = session.room.peek()?.match?.number;
  const current = computed(() => session.room.value?.match?.number === number);
  const room = keepLast(() => (current.value ? session.room.value : null));
  return {
    view: keepLast(() => (current.value ? session.view.value : null)),
    occupants: computed(() => occupantsOf(room.value, session.me.value, client.words)),
    stage: computed(() => {
      const { phase } = room.value;
      if (phase === 'playing') return session.countdown.value > 0 ? 'countdown' : 'playing';
      return phase === 'paused' ? 'paused' : 'over';
    }),
    hasBigScreen: computed(() => room.value.members.some(({ role, away }) => role === 'display' && !away)),
    now: () => session.now(),
    inputTime: (pageTime) => (current.peek() ? session.inputTime(pageTime) : undefined),
    send: (seat, input) => {
      const index = room.peek().seats.findIndex(({ id }) => id === seat);
      session.send({ type: 'input', seat, input }, packedFrame(index, client.packInput?.(input)));
    },
    signal: (signal) => session.signal(signal),
    confirm,
    onSignal: (listener) =>
      session.listen((message) => {
        if (message.type !== 'signal') return;
        const { member, signal } = message;
        const from = room.peek().members.find(({ id }) => id === member);
        if (from) listener(signal, { member, name: from.name, look: from.colour, mine: member === session.me.peek() });
      }),
  };
}
