import type { ListedRoom } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import { listingOf } from '../rooms/state/room-message.ts';
import type { Leases } from '../store/store.ts';

export const MOST_LISTED = 50;

/** The room if it is on this node, the URL of the node that has it, or nothing if there is no such room. */
export type Located = LiveRoom | URL | Refusal | undefined;

/** Finds rooms by code. A single server and a node among several differ only in which `Finder` they have. */
export interface Finder {
  open(): Promise<void>;
  /** Publishes this node's URL to the other nodes, once it listens. */
  publishUrl(url: string): Promise<void>;
  isReady(): boolean;
  has(code: string): Promise<boolean>;
  /** For a socket. A node claims the room if no other has it. */
  locate(code: string): Promise<Located>;
  listed(): Promise<ListedRoom[]>;
  /** Called when the rooms have been saved for the last time. */
  close(): Promise<void>;
}

/** For a server that has its database to itself, and so has every room. */
export function singleNodeFinder(registry: RoomRegistry, leases: Pick<Leases, 'adopt'>): Finder {
  return {
    async open(): Promise<void> {
      for (const stored of await leases.adopt(Number.MAX_SAFE_INTEGER, [])) registry.load(stored);
    },
    publishUrl: async () => {},
    isReady: () => true,
    has: async (code) => registry.find(code) !== undefined,
    locate: async (code) => registry.find(code),
    listed: async () => registry.all.flatMap(({ room }) => listingOf(room) ?? []).slice(0, MOST_LISTED),
    close: async () => {},
  };
}
