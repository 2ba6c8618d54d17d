import type { ClientMessage } from '../../shared/client-messages.ts';
import type { RoomMessage } from '../../shared/protocol.ts';

/** A message has arrived if the server is still heard this long after it was sent. */
const ARRIVAL_MS = 2000;

type Applies = (room: RoomMessage, sentIn: RoomMessage) => unknown;

/** What is sent again, and while it still makes sense. Inputs and commands such as `start` are for the moment only. */
const KEPT: Partial<Record<ClientMessage['type'], Applies>> = {
  chat: () => true,
  rename: () => true,
  settings: () => true,
  vote: (room) => room.poll,
  back: (room) => room.round?.backing?.left,
  team: (room) => room.teams,
  ready: (room, sentIn) => room.card && room.match?.number === sentIn.match?.number,
  configure: (room, sentIn) => room.lobby && room.game === sentIn.game,
};

interface Entry {
  readonly message: ClientMessage;
  readonly room: RoomMessage;
  readonly at: number;
}

/** Keeps what was typed or chosen while the socket was down, or dead but not yet closed, to send on the next one. */
export class Outbox {
  #recent: Entry[] = [];
  #due: Entry[] = [];

  /** Returns whether the message is of a kind that is kept. */
  add(message: ClientMessage, room: RoomMessage, now: number): boolean {
    if (!KEPT[message.type]) return false;
    // A name is sent at each keystroke, and only the last matters.
    if (message.type === 'rename') this.#recent = this.#recent.filter((entry) => entry.message.type !== 'rename');
    this.#recent.push({ message, room, at: now });
    return true;
  }

  reconnected(): void {
    this.#due.push(...this.#recent.splice(0));
  }

  /** An error has answered the last change of options. Sent again among others, it would be blamed on one of them. */
  refused(): void {
    if (this.#recent.at(-1)?.message.type === 'configure') this.#recent.pop();
  }

  /** The room has shown a new line of this member's, which must not be said twice. */
  said(text: string): void {
    for (const entries of [this.#due, this.#recent]) {
      const index = entries.findIndex(({ message }) => message.type === 'chat' && bare(message.text) === bare(text));
      if (index >= 0) return void entries.splice(index, 1);
    }
  }

  /** Returns what to send again, now that the server has been heard. Chat waits for the history, which may have it. */
  take(room: RoomMessage, hasChatHistory: boolean, now: number): ClientMessage[] {
    this.#recent = this.#recent.filter(({ at }) => now - at < ARRIVAL_MS);
    const ready = this.#due.filter(({ message }) => hasChatHistory || message.type !== 'chat');
    this.#due = this.#due.filter((entry) => !ready.includes(entry));
    return ready.filter((entry) => KEPT[entry.message.type]?.(room, entry.room)).map(({ message }) => message);
  }
}

/** The server tidies spaces and invisible characters. */
function bare(text: string): string {
  return text.normalize().replace(/[\s\p{C}]/gu, '');
}
