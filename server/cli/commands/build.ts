import type { Command } from 'commander';
import { buildProject } from '../../authoring/build.ts';
import { readProject } from '../../game-project.ts';

export function addBuild(program: Command): void {
  program
    .command('build')
    .description('bundle a game’s rules and screen, for --game or for npm')
    .argument('[folder]', 'the folder of the game’s package.json', '.')
    .action(build);
}

async function build(folder: string): Promise<void> {
  const { written, warnings } = await buildProject(readProject(folder));
  for (const warning of warnings) console.error(`warning: ${warning}`);
  console.log(`Built ${written.join(', ')}.`);
}
