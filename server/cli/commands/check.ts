import type { Command } from 'commander';
import { LANGUAGES, type Language } from '../../../shared/games/hangman/view.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { tidyLine } from '../../../shared/text.ts';
import { Failure } from '../../failure.ts';
import { readWith } from '../../files.ts';
import { describeFile, FILE_KINDS, type FileKind } from '../../games/describe-file.ts';
import { oneOf } from '../values.ts';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('say what each maze, Lemmings map, word list or replay holds, or what is wrong with it')
    .argument('<file...>')
    .option('--as <kind>', `${FILE_KINDS.join(', ')}; otherwise it is told from the file`, oneOf(FILE_KINDS))
    .option('--language <code>', `of word lists: ${LANGUAGES.join(', ')}`, oneOf(LANGUAGES))
    .action((paths: string[], flags: { as?: FileKind; language?: Language }) => {
      for (const path of paths) {
        try {
          const {
            summary,
            notices = [],
            isFaulty,
          } = readWith(path, (text) => describeFile(text, flags), LIMITS.replayFileBytes);
          console.log(tidyLine(`${path}: ${summary}`));
          for (const notice of notices) console.error(tidyLine(`notice: ${path}: ${notice}`));
          if (isFaulty) process.exitCode = 1;
        } catch (error) {
          if (!(error instanceof Failure)) throw error;
          console.error(`error: ${error.message}`);
          process.exitCode = 1;
        }
      }
    });
}
