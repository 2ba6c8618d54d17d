import { type Command, Option } from 'commander';
import { baseUrl, nonEmptyText, wholeNumber } from '../values.ts';

export function addLoadtest(program: Command): void {
  program
    .command('loadtest')
    .description('fill a server of your own with rooms of five Pacman players, and say how it coped')
    .argument('<url>', 'the server, as in http://localhost:3000/', baseUrl)
    .option('--rooms <number>', 'how many', wholeNumber(1, 10_000), 20)
    .option('--seconds <number>', 'how long to measure for', wholeNumber(1, 3600), 20)
    .addOption(new Option('--password <text>', 'the server’s').env('LANTERN_PASSWORD').argParser(nonEmptyText))
    .option('--json', 'print the summary as one JSON object', false)
    .action(async (base: URL, flags) => {
      const { loadTest, summaryText } = await import('../../games/pacman/load/load-test.ts');
      const summary = await loadTest({ ...flags, base }, console.error);
      console.log(flags.json ? JSON.stringify(summary) : summaryText(summary));
      if (summary.troubles.length > 0) process.exitCode = 1;
    });
}
