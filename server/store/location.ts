import { join } from 'node:path';

/** Where a database is. With neither field, it is in memory. */
export interface DatabaseLocation {
  /** The folder of SQLite's file. */
  readonly folder?: string;
  /** The URL of a PostgreSQL database. If it is given, `folder` is not used. */
  readonly url?: string;
}

export function fileIn(folder: string): string {
  return join(folder, 'lantern.db');
}

/** Names the database in an error message. The user and the password are left out. */
export function nameOf({ folder, url }: DatabaseLocation): string {
  if (url) return URL.canParse(url) ? new URL(url).host + new URL(url).pathname : 'at that URL';
  return folder ? fileIn(folder) : 'in memory';
}
