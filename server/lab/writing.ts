import { mkdirSync } from 'node:fs';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';

/** Turns a write error, such as a file locked by a spreadsheet, into a `Failure`. The journal keeps the results. */
export function writing<Value>(out: string, write: () => Value): Value {
  try {
    mkdirSync(out, { recursive: true });
    return write();
  } catch (error) {
    throw new Failure(tidyLine(`the results cannot be saved in ${out}: ${(error as Error).message}`));
  }
}
