/** The process of one lane. It plays each match that it is sent, with every program in a fresh copy of its folder. */
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { type HeadlessMatch, type MatchReport, playHeadless } from '../games/pacman/headless.ts';
import { endProgramsOnExit } from '../programs/process-tree.ts';
import { copyFolder, removeQuietly } from './folders.ts';

const scratch = process.argv[2] as string;

endProgramsOnExit();
process.on('disconnect', () => process.exit());
// What fails here is the machine's trouble, such as a full disk, and is sent as text.
process.on('message', async (match: HeadlessMatch) =>
  process.send?.(await play(match).catch(({ message }) => message)),
);

async function play(match: HeadlessMatch): Promise<MatchReport> {
  const copies = mkdtempSync(join(scratch, 'match-'));
  const contenders = match.contenders.map((contender, seat) => {
    if (typeof contender === 'string') return contender;
    const folder = join(copies, String(seat));
    copyFolder(contender.folder, folder);
    return { ...contender, folder };
  });
  const report = await playHeadless({ ...match, contenders });
  removeQuietly(copies);
  return report;
}
