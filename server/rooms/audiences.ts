import type { Connection } from '../sync/connection.ts';
import type { Room } from './state/room.ts';
import { viewpointOf } from './tables/viewpoint.ts';

const NOBODY: ReadonlySet<Connection> = new Set();

/** Which connections are sent the views of each match. */
export class Audiences {
  readonly #byMatch = new Map<number, Set<Connection>>();

  of(match: number | undefined): ReadonlySet<Connection> {
    return (match !== undefined && this.#byMatch.get(match)) || NOBODY;
  }

  /** Moves a connection to the match that its member is shown. Returns that match's number, if it now needs a whole view. */
  place(connection: Connection, room: Room): number | undefined {
    const { table, covered } = viewpointOf(room, connection.member);
    const match = table.match?.number;
    if (connection.match === match && connection.covered === covered) return undefined;
    this.remove(connection);
    Object.assign(connection, { match, covered, feed: null });
    if (match !== undefined)
      this.#byMatch.set(match, (this.#byMatch.get(match) ?? new Set<Connection>()).add(connection));
    return match;
  }

  remove(connection: Connection): void {
    const { match } = connection;
    const audience = match === undefined ? undefined : this.#byMatch.get(match);
    connection.match = undefined;
    if (audience?.delete(connection) && audience.size === 0) this.#byMatch.delete(match as number);
  }
}
