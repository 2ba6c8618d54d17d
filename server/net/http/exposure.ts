/** What a visitor is told without knowing a room's code, which depends on how strangers can reach the server. */
import type { Room } from '../../rooms/state/room.ts';
import type { ServerSettings } from '../../settings.ts';
import { isNearby, seemsPrivate, type Visitor } from './visitors.ts';

export interface Exposure {
  /** A new party is not listed until its host says so, because strangers would see the list. */
  readonly startsUnlisted: boolean;
  /** Whether they may have come through the invite URL, and so are told of no room and no other address. */
  isFromAfar(visitor: Visitor): boolean;
  /** Whether `/tv` may lead them to the party, which gives them its code. */
  mayRevealCode(party: Room, visitor: Visitor): boolean;
}

export function exposureOf({ publicUrl, inviteUrl, password, trustProxy = [] }: ServerSettings): Exposure {
  // A password or a proxy is a sign of some way in from the internet. An invite URL says which, so its visitors can be told apart.
  const startsUnlisted = Boolean(publicUrl || (!inviteUrl && (password || trustProxy.length > 0)));
  const isFromAfar = (visitor: Visitor): boolean => Boolean(inviteUrl) && !isNearby(visitor, trustProxy);
  return {
    startsUnlisted,
    isFromAfar,
    mayRevealCode: ({ settings: { locked, listed, hideCode } }, visitor) =>
      !startsUnlisted && !locked && listed && !hideCode && seemsPrivate(visitor) && !isFromAfar(visitor),
  };
}
