import type { Command } from 'commander';
import { LANGUAGES } from '../../../shared/games/hangman/view.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { tidyLine } from '../../../shared/text.ts';
import { Failure } from '../../failure.ts';
import { loadWith, printNotices } from '../../files.ts';
import { type CheckFlags, describeBytes, FILE_KINDS } from '../../games/describe-file.ts';
import type { Description } from '../../games/description.ts';
import { columnOption, oneOf } from '../values.ts';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('say what each maze, Lemmings map, word list or replay holds, or what is wrong with it')
    .argument('<file...>')
    .option('--as <kind>', `${FILE_KINDS.join(', ')}; otherwise it is told from the file`, oneOf(FILE_KINDS))
    .option('--language <code>', `of word lists: ${LANGUAGES.join(', ')}`, oneOf(LANGUAGES))
    .addOption(columnOption())
    .action(async (paths: string[], flags: CheckFlags) => {
      for (const path of paths) {
        try {
          const describe = (bytes: Uint8Array): Promise<Description | Refusal> => describeBytes(bytes, flags);
          const { summary, notices = [], isFaulty } = await loadWith(path, describe, LIMITS.replayFileBytes);
          console.log(tidyLine(`${path}: ${summary}`));
          printNotices(path, notices);
          if (isFaulty) process.exitCode = 1;
        } catch (error) {
          if (!(error instanceof Failure)) throw error;
          console.error(`error: ${error.message}`);
          process.exitCode = 1;
        }
      }
    });
}
