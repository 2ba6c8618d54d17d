import type { Room } from '../rooms/room.ts';
import type { Store } from './store.ts';

/** Keeps rooms for as long as the process lives. A room never changes in place, so it needs no copy. */
export class MemoryStore implements Store {
  readonly #rooms = new Map<string, Room>();

  async save(rooms: readonly Room[]): Promise<void> {
    for (const room of rooms) this.#rooms.set(room.code, room);
  }

  async remove(code: string): Promise<void> {
    this.#rooms.delete(code);
  }

  async load(): Promise<Room[]> {
    return [...this.#rooms.values()];
  }
}
