/** What the queries of profiles, shelves and seasons share. */
import { randomBytes } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { ProfileSettings } from '../../../shared/profile.ts';
import { type profileRefusals, refuseProfile } from '../../../shared/profile-refusals.ts';
import { tidyLine } from '../../../shared/text.ts';
import type { Tables } from '../tables.ts';
import type { Denial } from './types.ts';

export type Db = Kysely<Tables>;

export function deny<Code extends keyof typeof profileRefusals>(
  code: Code,
  ...details: Parameters<(typeof profileRefusals)[Code]>
): Denial {
  return { refusal: refuseProfile(code, ...details) };
}

/** In hexadecimal, so that it never looks like a flag on a command line. */
export function newId(): string {
  return randomBytes(10).toString('hex');
}

export async function profileOf(db: Db, device: string | null): Promise<string | undefined> {
  if (device === null) return undefined;
  return (await db.selectFrom('profiles').select('id').where('device', '=', device).executeTakeFirst())?.id;
}

/** Runs `act` in a transaction, if the device has a profile. */
export function withProfile<Result>(
  db: Db,
  device: string,
  act: (db: Db, profile: string) => Promise<Result>,
): Promise<Result | Denial> {
  return db.transaction().execute(async (within) => {
    const profile = await profileOf(within, device);
    return profile ? act(within, profile) : deny('no-profile');
  });
}

export function nameIn(settings: string): string {
  return tidyLine((JSON.parse(settings) as ProfileSettings).name ?? '');
}
