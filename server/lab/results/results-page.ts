/** The standings as a self-contained HTML page. */
import escapeHtml from 'escape-html';
import { SCORING } from '../sides.ts';
import { COLUMNS, cellsOf } from './results-text.ts';
import type { PlayedMatch, Ranking, RankingRow } from './standings.ts';

/** The folder beside the page that holds a replay of each match. */
export const REPLAYS = 'replays';

const STYLE = `
  body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; color: #f6ecdc; background: #120e18; font: 1rem/1.4 system-ui; }
  h1, a { color: #ffb84d; }
  summary { padding: 0.3rem 0; cursor: pointer; }
  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.4rem 0.6rem; border-top: 1px solid #453a52; text-align: right; white-space: nowrap; }
  th, p, .note { color: #b7a9b8; }
  tr > :nth-child(2) { text-align: left; white-space: normal; }
  .note td { padding-top: 0; border: 0; font-size: 0.85rem; overflow-wrap: anywhere; }
  .chart { width: 40%; }
  svg { display: block; width: 100%; min-width: 8rem; height: 1.3rem; }
  rect { fill: #f0a03a; }
  line { stroke: currentColor; stroke-width: 2; }
  @media print { body, th, p, .note { color: #000; background: #fff; } }`;

export function asPage(title: string, rankings: readonly Ranking[], recorded: readonly PlayedMatch[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
<h1>${escapeHtml(title)}</h1>
${rankings.map(tableHtml).join('\n')}
<p>A bar is a mean, and the line on it the 95% confidence interval. Where lines overlap, more seeds could change the order.</p>
<h2>Replays</h2>
<p>Watch one with <code>lantern replay FILE</code>.</p>
${rankings.flatMap(({ side, rows }) => rows.map(({ name }) => replaysHtml(name, side, recorded))).join('')}</html>
`;
}

function tableHtml({ side, rows }: Ranking): string {
  const most = Math.max(1, ...rows.map(({ mean, margin }) => (mean ?? 0) + (margin ?? 0)));
  const rowHtml = (row: RankingRow): string => {
    const cells = cellsOf(row).map((cell) => `<td><bdi>${escapeHtml(cell)}</bdi></td>`);
    const note =
      row.note && `<tr class="note"><td></td><td colspan="${COLUMNS.length}">${escapeHtml(row.note)}</td></tr>`;
    return `<tr>${cells.join('')}<td class="chart">${bar(row, most)}</td></tr>${note}`;
  };
  const head = [...COLUMNS, `0 to ${Math.ceil(most)}`].map((column) => `<th>${column}</th>`).join('');
  return `<h2>${SCORING[side].heading}</h2>\n<table>\n<tr>${head}</tr>\n${rows.map(rowHtml).join('\n')}\n</table>`;
}

function replaysHtml(name: string, side: Ranking['side'], recorded: readonly PlayedMatch[]): string {
  const items = recorded
    .filter(({ fixture }) => fixture[side] === name)
    .map(({ fixture, report: { seed, score } }) => {
      const opponent = side === 'pacman' ? fixture.ghost : fixture.pacman;
      const label = escapeHtml(`${fixture.maze}, seed ${seed}${opponent ? `, against ${opponent}` : ''}`);
      return `<li><a href="${REPLAYS}/${fixture.replay}" download><bdi>${label}</bdi></a>: score ${score}</li>\n`;
    });
  if (items.length === 0) return '';
  return `<details><summary><bdi>${escapeHtml(name)}</bdi></summary><ul>\n${items.join('')}</ul></details>\n`;
}

function bar({ mean, margin }: RankingRow, most: number): string {
  if (mean === null) return '';
  const at = (score: number): string => `${((100 * Math.max(score, 0)) / most).toFixed(2)}%`;
  const whisker =
    margin === null ? '' : `<line x1="${at(mean - margin)}" x2="${at(mean + margin)}" y1="50%" y2="50%"/>`;
  return `<svg aria-hidden="true"><rect width="${at(mean)}" height="100%" rx="3"/>${whisker}</svg>`;
}
