/** A worker process. It plays each match that it is sent, and runs every program in a fresh copy of its folder. */
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { endProgramsOnExit } from '../programs/process-group.ts';
import { copyFolder, removeQuietly } from './folders.ts';
import { type FixtureMatch, type FixtureReport, playFixture } from './play-fixture.ts';

const scratch = process.argv[2] as string;

endProgramsOnExit();
process.on('disconnect', () => process.exit());
// An error here comes from the system, such as a full disk, and not from an entrant. Its message is sent back.
process.on('message', async (match: FixtureMatch) => process.send?.(await play(match).catch(({ message }) => message)));

async function play(match: FixtureMatch): Promise<FixtureReport> {
  const copies = mkdtempSync(join(scratch, 'match-'));
  const contenders = match.contenders.map((contender, seat) => {
    if (typeof contender === 'string') return contender;
    const folder = join(copies, String(seat));
    copyFolder(contender.folder, folder);
    return { ...contender, folder };
  });
  const report = await playFixture({ ...match, contenders });
  removeQuietly(copies);
  return report;
}
