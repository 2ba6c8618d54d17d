import { type Kysely, type Migration, Migrator } from 'kysely';
import { TOO_NEW } from './errors.ts';
import * as roomsAndReplays from './migrations/001-rooms-and-replays.ts';
import * as drift from './migrations/002-drift.ts';
import * as leases from './migrations/003-leases.ts';
import * as documents from './migrations/004-documents.ts';
import * as heldReplays from './migrations/005-held-replays.ts';
import * as profiles from './migrations/006-profiles.ts';
import type { Tables } from './tables.ts';

/** Never change a released migration. Migrations only add, so that older nodes keep running during an upgrade. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-rooms-and-replays': roomsAndReplays,
  '002-drift': drift,
  '003-leases': leases,
  '004-documents': documents,
  '005-held-replays': heldReplays,
  '006-profiles': profiles,
};

/** Brings the tables up to date, or up to `version`, in the caller's transaction. A database that is ahead of this version is left untouched. */
export async function migrate(db: Kysely<Tables>, version?: string): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await (version ? migrator.migrateTo(version) : migrator.migrateToLatest());
  if (!error) return;
  const unknownMigration = /previously executed migration .* is missing/.test((error as Error).message);
  throw unknownMigration ? Object.assign(error, { code: TOO_NEW }) : error;
}
