/** The process of one lane. It plays each match that it is sent, with every program in a fresh copy of its folder. */
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type HeadlessMatch, playHeadless } from '../programs/headless.ts';
import { endProgramsOnExit } from '../programs/process-tree.ts';

const scratch = process.argv[2] as string;

endProgramsOnExit();
process.on('disconnect', () => process.exit());
process.on('message', async (match: HeadlessMatch) => {
  const copies = mkdtempSync(join(scratch, 'match-'));
  const contenders = match.contenders.map((contender, seat) => {
    if (typeof contender === 'string') return contender;
    const folder = join(copies, String(seat));
    cpSync(contender.folder, folder, { recursive: true, verbatimSymlinks: true });
    return { ...contender, folder };
  });
  const report = await playHeadless({ ...match, contenders });
  rmSync(copies, { recursive: true, force: true, maxRetries: 3 });
  process.send?.(report);
});
