import type { Command } from 'commander';
import { tunnelsOf } from '../../../shared/games/wumpus/cave.ts';
import { faultOf } from '../../../shared/games/wumpus/choices.ts';
import { caveIn, drawSetUp, type Hunt, type Hunter } from '../../../shared/games/wumpus/hunt.ts';
import { beginHunt, playRound } from '../../../shared/games/wumpus/round.ts';
import { CAVE_SIZES, VARIANT_NAMES, VARIANTS } from '../../../shared/games/wumpus/variants.ts';
import type { Happening, VariantName } from '../../../shared/games/wumpus/view.ts';
import { Random } from '../../../shared/random.ts';
import { inTerminal, type Terminal } from '../terminal.ts';
import { oneOf, seedOption } from '../values.ts';
import { askChoice, helpFor } from '../wumpus-prompt.ts';
import { TALES, type Tale } from '../wumpus-words.ts';

const SEAT = 'player1';

export function addWumpus(program: Command): void {
  program
    .command('wumpus')
    .description('hunt the wumpus alone, in the terminal')
    .option('--variant <name>', VARIANT_NAMES.join(', '), oneOf(VARIANT_NAMES), 'classic')
    .option('--rooms <number>', CAVE_SIZES.join(', '), oneOf(CAVE_SIZES), 20)
    .addOption(seedOption())
    .action((flags) => inTerminal((terminal) => playHunts(terminal, flags)));
}

async function playHunts(
  terminal: Terminal,
  flags: { variant: VariantName; rooms: number; seed: number },
): Promise<void> {
  const instructions = [...TALES[flags.variant].instructions, '', helpFor(VARIANTS[flags.variant].reach)];
  const random = Random.fromSeed(flags.seed);
  let setUp = drawSetUp(flags.variant, flags.rooms, random);
  terminal.say(...instructions);
  for (;;) {
    const ended = await playHunt(terminal, beginHunt(setUp, [SEAT], random), instructions);
    if (!ended) return;
    const answer = (
      await terminal.ask('Type "same" or "new" for another hunt, or anything else to stop: ')
    ).toLowerCase();
    if (answer === 'new') setUp = drawSetUp(flags.variant, flags.rooms, random);
    else if (answer !== 'same') return;
    // Fresh chances, even in the same cave.
    random.fraction();
  }
}

/** Says whether it was played to its end. */
async function playHunt(terminal: Terminal, first: Hunt, instructions: readonly string[]): Promise<boolean> {
  const tale = TALES[first.setUp.variant];
  let hunt = first;
  while (!hunt.result) {
    const hunter = hunt.hunters[0] as Hunter;
    terminal.say('', ...surroundings(hunt, hunter, tale));
    const choice = await askChoice(terminal, VARIANTS[hunt.setUp.variant].reach);
    if (choice === 'quit') return false;
    if (choice === 'instructions') terminal.say(...instructions);
    if (typeof choice !== 'object') continue;
    const fault = faultOf(hunt, hunter, choice);
    const told = hunt.log.length;
    hunt = fault ? hunt : playRound(hunt, { [SEAT]: choice });
    for (const line of fault ? [fault.message] : hunt.log.slice(told).flatMap((entry) => telling(entry, tale))) {
      terminal.say(line);
    }
  }
  terminal.say(...ending(hunt, tale));
  return true;
}

function surroundings(hunt: Hunt, { room }: Hunter, tale: Tale): string[] {
  const warnings = hunt.notes.find((note) => note.room === room)?.warnings ?? [];
  const tunnels = tunnelsOf(caveIn(hunt), room).join(', ');
  return [
    ...warnings.flatMap((kind) => tale.warnings[kind] ?? []),
    `You are in room ${room}. Tunnels lead to ${tunnels}. ${tale.ammunition} left: ${hunt.arrows}.`,
  ];
}

function telling(happening: Happening, tale: Tale): string | [] {
  switch (happening.type) {
    case 'bumped':
    case 'seized':
    case 'robbed':
      return tale[happening.type] ?? [];
    case 'dropped':
      return `You land in room ${happening.room}.`;
    case 'fell':
      return { quarry: tale.caught, pit: tale.pit, shot: tale.selfHit }[happening.cause];
    case 'shot': {
      const flight = `Your shot flies through ${happening.flight.join(', ')}.`;
      return happening.hit === 'hunter' ? flight : `${flight} ${happening.hit ? tale.hit : tale.missed}`;
    }
    case 'woke':
      return (happening.moved && tale.quarryMoved) || [];
    case 'shifted':
      return `Watch out: ${tale.names[happening.kind]} have moved to other rooms.`;
    default:
      return [];
  }
}

/** The cave stays a secret, since it can be played again. */
function ending({ result }: Hunt, tale: Tale): string[] {
  if (result === 'won') return ['You win!'];
  if (result === 'no-hunters') return ['You lose.'];
  return [result === 'no-arrows' ? tale.empty : 'Your lantern has burnt out.', 'You lose.'];
}
