/** Grades a tournament that has been played, and writes the gradebook and the pupils' folders. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writing } from '../writing.ts';
import { FEEDBACK, writeFeedback } from './feedback.ts';
import { gradeOf, markText, type Scale, usableMarks } from './grade-scale.ts';
import { gradebookOf } from './gradebook.ts';
import { gradebookCsv, gradebookWorkbook } from './gradebook-files.ts';
import { type FinishedRun, measureScale } from './measure-scale.ts';

export async function writeGrades(scale: Scale, run: FinishedRun): Promise<void> {
  const { out, entrants, played } = run;
  const measured = await measureScale(scale, run);
  const marks = usableMarks(measured);
  const rows = gradebookOf(entrants, played, marks);
  const workbook = await gradebookWorkbook(rows, marks);
  writing(out, () => {
    writeFileSync(join(out, 'gradebook.csv'), gradebookCsv(rows));
    writeFileSync(join(out, 'gradebook.xlsx'), workbook);
    for (const row of rows) writeFeedback(row, marks, run);
  });
  if (measured.length > 0 && marks.length === 0)
    console.error('warning: the scale’s bots scored nothing, so there are no grades. Play more seeds, or more turns.');
  for (const { bot, mean, grade } of measured.filter((mark) => marks.length > 0 && !marks.includes(mark))) {
    const worth = `on these mazes and seeds that is worth ${gradeOf(mean, marks)}`;
    console.error(`warning: the scale gives ${grade} for ${bot ? `${bot}'s mean` : 'a score of 0'}, but ${worth}.`);
  }
  if (marks.length > 0) console.error(`Grades: ${marks.map(markText).join(', ')}. --grades sets another scale.`);
  console.error(`Beside the results are gradebook.xlsx, gradebook.csv and, in ${FEEDBACK}, a folder for each pupil.`);
}
