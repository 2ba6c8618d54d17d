import type { ListedRoom } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import { listingOf } from '../rooms/state/listing.ts';
import type { Leases } from '../store/store.ts';

export const MOST_LISTED = 50;

/** Where rooms are, which is all that one server and a node among several do differently. */
export interface Finder {
  open(): Promise<void>;
  /** Says where other nodes can reach this one, once it listens. */
  announce(url: string): Promise<void>;
  isReady(): boolean;
  has(code: string): Promise<boolean>;
  /** For a socket: the room if it is here, or else the node that has it. */
  reach(code: string): Promise<LiveRoom | URL | Refusal | undefined>;
  listed(): Promise<ListedRoom[]>;
  /** Called when the rooms have been saved for the last time. */
  close(): Promise<void>;
}

/** For a server that has its database to itself, and so has every room. */
export function alone(registry: RoomRegistry, leases: Pick<Leases, 'adopt'>): Finder {
  return {
    async open(): Promise<void> {
      for (const stored of await leases.adopt(Number.MAX_SAFE_INTEGER, [])) registry.takeUp(stored);
    },
    announce: async () => {},
    isReady: () => true,
    has: async (code) => registry.find(code) !== undefined,
    reach: async (code) => registry.find(code),
    listed: async () => registry.all.flatMap(({ room }) => listingOf(room) ?? []).slice(0, MOST_LISTED),
    close: async () => {},
  };
}
