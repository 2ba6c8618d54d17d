/** `lantern profiles`, for people who cannot ask for a code themselves because the server's address has changed. */
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { tidyLine } from '../../../shared/text.ts';
import { Failure, UsageError } from '../../failure.ts';
import { plural } from '../../games/plural.ts';
import { drawMoveCode, hashMoveCode } from '../../move-codes.ts';
import { fileIn, nameOf } from '../../store/location.ts';
import type { ProfileSummary } from '../../store/profiles/types.ts';
import { locationOf, withDataFlags } from '../serve-flags.ts';

export function addProfiles(program: Command): void {
  withDataFlags(program.command('profiles').description('list profiles; with --data, stop the server first'))
    .argument('[who...]', 'only those with one of these in their name, or with this id')
    .option('--code', 'give each a code that moves it to another device or address, for ten minutes')
    .action(listProfiles);
}

async function listProfiles(who: string[], { code }: { code?: boolean }, command: Command): Promise<void> {
  if (code && who.length === 0) throw new UsageError('--code needs a name or an id. Without it, all are listed.');
  const location = locationOf(command);
  if (location.folder && !existsSync(fileIn(location.folder)))
    throw new Failure(tidyLine(`${nameOf(location)} does not exist. Give the server's --data or --database.`));
  const { profiles, close } = await (await import('../../store/database.ts')).openDatabase(location);
  try {
    const found = (await profiles.list()).filter(
      (profile) => who.length === 0 || who.some((one) => isOf(profile, one)),
    );
    if (found.length === 0)
      throw new Failure(who.length > 0 ? 'no profile has that name or id.' : 'there are no profiles.');
    for (const profile of found) {
      const drawn = code && drawMoveCode();
      if (drawn) await profiles.offerMove({ id: profile.id }, hashMoveCode(drawn), Date.now());
      console.log(`${drawn || profile.id}  ${describe(profile)}`);
    }
    if (code) console.log('With the server running, type a code under "Your profile" within ten minutes.');
  } finally {
    await close();
  }
}

function isOf({ id, name }: ProfileSummary, typed: string): boolean {
  return id === typed || name.toLowerCase().includes(typed.toLowerCase());
}

function describe({ name, usedAt, files, seasons }: ProfileSummary): string {
  const used = new Date(usedAt).toISOString().slice(0, 10);
  return `used ${used}  ${plural(files, 'file')}, ${plural(seasons, 'season')}  ${name || '(no name)'}`;
}
