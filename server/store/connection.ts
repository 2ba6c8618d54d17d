import type { Kysely, RawBuilder } from 'kysely';
import type { Tables } from './tables.ts';

/** An open database of either kind, with its tables up to date. */
export interface Connection {
  readonly db: Kysely<Tables>;
  /** For renewing the lease, which must not queue behind other work. */
  readonly urgent: Kysely<Tables>;
  /** The database's own clock, in ms since 1970. It is the one expression that the two kinds spell differently. */
  readonly now: RawBuilder<number>;
  close(): Promise<void>;
}
