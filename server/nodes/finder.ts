import type { ListedRoom } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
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
  /** Their clients are told to try again, and so come back by themselves once a server can open the room. */
  const unopened = new Set<string>();
  return {
    async open(): Promise<void> {
      for (const stored of await leases.adopt(Number.MAX_SAFE_INTEGER, [])) {
        if (!registry.load(stored)) unopened.add(stored.code);
      }
    },
    publishUrl: async () => {},
    isReady: () => true,
    has: async (code) => registry.find(code) !== undefined || unopened.has(code),
    locate: async (code) => registry.find(code) ?? (unopened.has(code) ? refuse('not-loaded') : undefined),
    listed: async () => registry.all.flatMap(({ room }) => listingOf(room) ?? []).slice(0, MOST_LISTED),
    close: async () => {},
  };
}
