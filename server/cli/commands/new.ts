import { relative } from 'node:path';
import type { Command } from 'commander';
import { writeProject } from '../../authoring/new-project.ts';
import { GAMES } from '../../games/built-in.ts';
import { quoteWord } from '../../programs/shell-line.ts';
import { nonEmptyText } from '../values.ts';

export function addNew(program: Command): void {
  program
    .command('new')
    .description('write a small game in TypeScript, to make your own from')
    .argument('<folder>', 'a new or empty folder, after which the game is named', nonEmptyText)
    .action(write);
}

function write(folder: string): void {
  const { title } = writeProject(
    folder,
    GAMES.map(({ id }) => id),
  );
  const way = relative('.', folder);
  const steps = [...(way ? [`cd ${quoteWord(way)}`] : []), 'npm install', 'npm run dev'];
  console.log(`Wrote the game ${title}. To play it:\n\n${steps.map((step) => `  ${step}\n`).join('')}`);
  console.log('Its README.md says what is where.');
}
