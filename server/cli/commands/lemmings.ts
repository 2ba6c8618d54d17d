import type { Command } from 'commander';
import { addLemming, type Colony, newColony, playTurn } from '../../../shared/games/lemmings/colony/colony.ts';
import { parseMap } from '../../../shared/games/lemmings/map-file.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { readWith } from '../../files.ts';
import { inTerminal, type Terminal } from '../terminal.ts';

const HELP = 'Type 1 to add a lemming, an empty line to play a turn, or q to quit.';

export function addLemmings(program: Command): void {
  program
    .command('lemmings')
    .description('run a colony in the terminal, a turn at a time')
    .argument('<map>', 'a text file')
    .action((path: string) => {
      const colony = newColony(readWith(path, parseMap));
      return inTerminal((terminal) => play(terminal, colony));
    });
}

/** From a pipe, standard output has one picture for each command and nothing else, so that it can be compared. */
async function play(terminal: Terminal, first: Colony): Promise<void> {
  let colony = first;
  if (process.stdin.isTTY) terminal.say(HELP, ...picture(colony));
  for (let line = await terminal.ask(''); line.toLowerCase() !== 'q'; line = await terminal.ask('')) {
    if (line !== '' && line !== '1') {
      console.error(HELP);
      continue;
    }
    const next = line === '1' ? addLemming(colony, 'player1') : playTurn(colony);
    if (next instanceof Refusal) console.error(next.message);
    else colony = next;
    terminal.say(...picture(colony));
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
