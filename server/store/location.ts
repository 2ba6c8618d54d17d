import { join } from 'node:path';

/** Where a database is. With neither, it is in memory. */
export interface DatabaseLocation {
  /** Of SQLite's file. */
  readonly folder?: string;
  /** Of PostgreSQL. It comes before the folder. */
  readonly url?: string;
}

export function fileIn(folder: string): string {
  return join(folder, 'lantern.db');
}

/** For a message, and so without the user and the password. */
export function nameOf({ folder, url }: DatabaseLocation): string {
  if (url) return URL.canParse(url) ? new URL(url).host + new URL(url).pathname : 'at that URL';
  return folder ? fileIn(folder) : 'in memory';
}
