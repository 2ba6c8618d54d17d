/** One pupil's page: their grade, and each of their matches with its faults. */
import escapeHtml from 'escape-html';
import { deathLine } from '../../games/pacman/deaths.ts';
import { countLine } from '../../programs/report.ts';
import type { FixtureReport } from '../play-fixture.ts';
import { faultsOf } from '../results/standings.ts';
import { isOnSide, SCORING } from '../sides.ts';
import { type MeasuredMark, markText } from './grade-scale.ts';
import type { GradebookRow } from './gradebook.ts';

/** What a pupil may know of a match. The paths are relative to the page. */
export interface OwnMatch {
  readonly label: string;
  readonly report: FixtureReport;
  readonly command: string;
  readonly mazeFile: string | null;
  readonly replay: string | null;
}

interface Feedback {
  readonly title: string;
  readonly row: GradebookRow;
  readonly matches: readonly OwnMatch[];
  readonly marks: readonly MeasuredMark[];
  /** Whether the folder `PROGRAM` is beside the page. */
  readonly hasProgram: boolean;
}

export const PROGRAM = 'program';

/** Stands in a command for another entrant's program. */
export const OPPONENT = 'OPPONENT';

const STYLE = `
  body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; color: #f6ecdc; background: #120e18; font: 1rem/1.4 system-ui; overflow-wrap: anywhere; }
  h1, a, strong { color: #ffb84d; }
  strong { font-size: 1.6rem; }
  h2 { margin: 0; font-size: 1.15rem; }
  section { margin: 1rem 0; padding: 1rem; border: 1px solid #453a52; border-radius: 14px; break-inside: avoid; }
  pre { padding: 0.6rem; border-radius: 8px; background: #2c2436; white-space: pre-wrap; }
  .command { user-select: all; }
  .muted { color: #b7a9b8; }
  @media print { body, h1, a, strong, pre, .muted { color: #000; background: #fff; } }`;

const text = (words: string): string => `<bdi>${escapeHtml(words)}</bdi>`;
const link = (path: string): string => `<a href="${path}" download>${path}</a>`;

export function feedbackPage(feedback: Feedback): string {
  const { title, row, matches, marks } = feedback;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(`${row.name}: ${title}`)}</title>
<style>${STYLE}</style>
<h1>${text(row.name)}</h1>
<p class="muted">${[title, row.id, row.entrant.source?.file].flatMap((part) => (part ? text(part) : [])).join(' · ')}</p>
${summaryHtml(row, marks)}
${adviceHtml(feedback)}
${matches.map((match) => matchHtml(match, row)).join('\n')}
</html>
`;
}

function summaryHtml(
  { mean, grade, wins, matches, note, entrant }: GradebookRow,
  marks: readonly MeasuredMark[],
): string {
  if (mean === null) return `<p>Your program could not play:</p>\n<pre>${escapeHtml(note)}</pre>`;
  const figures = `${entrant.side === 'player' ? 'Your' : "Pacman's"} mean score was ${mean.toFixed(1)}, and you won ${wins} of ${matches}.`;
  if (grade === null) return `<p>${figures}</p>`;
  return `<p><strong>Grade ${grade}</strong></p>\n<p>${figures} On the scale, ${marks.map(markText).join(', ')}.</p>`;
}

function adviceHtml({ row, matches, hasProgram }: Feedback): string {
  if (matches.length === 0) return '';
  const mazes = [...new Set(matches.flatMap(({ mazeFile }) => mazeFile ?? []))];
  const { builds = [] } = row.entrant;
  const advice = [
    hasProgram
      ? `To play a match again, run its command in the folder <code>${PROGRAM}</code>, which has your program as it was graded.`
      : 'To play a match again, run its command in your program’s folder.',
    !hasProgram && mazes.length > 0 && `First copy ${mazes.map(link).join(' and ')} there.`,
    matches.some(({ command }) => command.includes(OPPONENT)) &&
      `${OPPONENT} stands for another entrant’s program, which only your teacher has.`,
    'Watch a replay with <code>lantern replay FILE</code>.',
    builds.length > 0 && 'On another machine, or after a change, first build the program as it was built here:',
  ];
  const commands = builds.map((build) => `\n<pre class="command">${escapeHtml(build)}</pre>`);
  return `<p class="muted">${advice.filter(Boolean).join(' ')}</p>${commands.join('')}`;
}

function matchHtml({ label, report, command, replay }: OwnMatch, { entrant: { side } }: GradebookRow): string {
  const { result, score, turns, lives, deaths = [], programs } = report;
  const outcome = result === 'unfinished' ? 'Unfinished' : result === SCORING[side].win ? 'Won' : 'Lost';
  const faults = programs
    .filter(({ seat }) => isOnSide(seat, side))
    .flatMap((own) => [...(own.late + own.bad > 0 ? [countLine(own)] : []), ...faultsOf(own)]);
  const parts = [
    `<h2>${text(label)}</h2>`,
    `<p>${outcome}. Score ${score}, turns ${turns}${lives === undefined ? '' : `, lives left ${lives}`}.</p>`,
    deaths.length > 0 && `<ul>${deaths.map((death) => `<li>${escapeHtml(deathLine(death))}</li>`).join('')}</ul>`,
    faults.length > 0 && `<pre>${escapeHtml(faults.join('\n'))}</pre>`,
    `<pre class="command">${escapeHtml(command)}</pre>`,
    replay && `<p>Replay: ${link(replay)}</p>`,
  ];
  return `<section>\n${parts.filter(Boolean).join('\n')}\n</section>`;
}
