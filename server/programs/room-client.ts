import { WebSocket } from 'ws';
import { type MemberListener, Membership } from '../../client/membership.ts';

/** A program's place in a room. */
export class RoomClient extends Membership {
  constructor(url: URL, hello: { name: string; token?: string }, listener: MemberListener) {
    super(WebSocket, url, { ...hello, role: 'program' }, listener);
  }
}
