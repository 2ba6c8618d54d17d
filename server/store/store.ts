import type { Room } from '../rooms/room.ts';

/** Where rooms are kept. Calls take effect in the order in which they are made. */
export interface Store {
  /** Stores all of the rooms or none. */
  save(rooms: readonly Room[]): Promise<void>;
  remove(code: string): Promise<void>;
  load(): Promise<Room[]>;
}
