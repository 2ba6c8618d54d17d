/** `lantern lemmings`. */
import { addLemming, type Colony, newColony, playTurn } from '../../../shared/games/lemmings/colony/colony.ts';
import { readMap } from '../../../shared/games/lemmings/map-file.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { loadDrawing } from '../drawing-file.ts';
import { inTerminal, type Terminal } from '../terminal.ts';

const HELP = 'Type 1 to add a lemming, an empty line to play a turn, or q to quit.';

export async function playLemmings(mapPath: string): Promise<void> {
  const { drawing: level } = await loadDrawing(mapPath, readMap);
  return inTerminal((terminal) => play(terminal, newColony(level)));
}

/** With piped input, standard output holds only one picture for each command, so that a script can diff it. */
async function play(terminal: Terminal, first: Colony): Promise<void> {
  let colony = first;
  if (process.stdin.isTTY) terminal.print(HELP, ...picture(colony));
  for (let line = await terminal.ask(''); line.toLowerCase() !== 'q'; line = await terminal.ask('')) {
    if (line !== '' && line !== '1') {
      console.error(HELP);
      continue;
    }
    const next = line === '1' ? addLemming(colony, 'player1') : playTurn(colony);
    if (next instanceof Refusal) console.error(next.message);
    else colony = next;
    terminal.print(...picture(colony));
  }
}

function picture({ rows, lemmings, turn, saved, lost }: Colony): string[] {
  const cells = rows.map((row) => [...row]);
  for (const { row, col, direction } of lemmings) cells[row]?.splice(col, 1, direction === 1 ? '>' : '<');
  return [
    ...cells.map((row) => row.join('')),
    `turn ${turn}, in play ${lemmings.length}, saved ${saved}, lost ${lost}`,
  ];
}
