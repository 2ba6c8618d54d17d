import type { Command } from 'commander';
import { CAVE_SIZES, VARIANT_NAMES } from '../../../shared/games/wumpus/variants.ts';
import { playWumpus } from '../../games/wumpus/terminal.ts';
import { oneOf, seedOption } from '../values.ts';

export function addWumpus(program: Command): void {
  program
    .command('wumpus')
    .description('hunt the wumpus alone, in the terminal')
    .option('--variant <name>', VARIANT_NAMES.join(', '), oneOf(VARIANT_NAMES), 'classic')
    .option('--rooms <number>', `${CAVE_SIZES.join(', ')}; a descent has its own sizes`, oneOf(CAVE_SIZES), 20)
    .addOption(seedOption())
    .action(playWumpus);
}
