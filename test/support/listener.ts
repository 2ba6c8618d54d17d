import { Receiver } from '../../shared/receiver.ts';

/** What one client has been told. */
export class Listener {
  messages = [];
  /** The frames as they came. */
  frames = [];
  closeCode: number | undefined;
  #receiver = new Receiver();

  hear(frame: string | Uint8Array) {
    this.frames.push(frame);
    this.messages.push(this.#receiver.read(frame));
  }

  all(type: string) {
    return this.messages.filter((message) => message.type === type);
  }

  last(type: string) {
    return this.messages.findLast((message) => message.type === type);
  }

  get id() {
    return this.last('welcome')?.member;
  }

  get token() {
    return this.last('welcome')?.token;
  }

  get room() {
    return this.last('room');
  }

  get view() {
    return this.#receiver.view;
  }

  get tick() {
    return this.#receiver.tick;
  }

  /** The ids of the seats that this client holds. */
  get seats() {
    return this.room.seats.filter((seat) => seat.member === this.id).map((seat) => seat.id);
  }

  seat(id: string) {
    return this.room.seats.find((seat) => seat.id === id);
  }

  member(id: string) {
    return this.room.members.find((member) => member.id === id);
  }
}
