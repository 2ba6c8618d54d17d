/** `lantern wumpus`. */
import { tunnelsOf } from '../../../shared/games/wumpus/cave.ts';
import { checkChoice } from '../../../shared/games/wumpus/choices.ts';
import { engineOf } from '../../../shared/games/wumpus/engines.ts';
import { caveIn, type Hunt, type Hunter } from '../../../shared/games/wumpus/hunt.ts';
import { VARIANTS } from '../../../shared/games/wumpus/variants.ts';
import type { HuntEvent, VariantName } from '../../../shared/games/wumpus/view.ts';
import { Random } from '../../../shared/random.ts';
import { inTerminal, type Terminal } from '../terminal.ts';
import { askChoice, helpFor } from './prompt.ts';
import { CAVE_NAMES, TEXTS, type VariantTexts } from './texts.ts';

const SEAT = 'player1';

export interface WumpusFlags {
  readonly variant: VariantName;
  readonly rooms: number;
  readonly seed: number;
}

export function playWumpus(flags: WumpusFlags): Promise<void> {
  return inTerminal((terminal) => playHunts(terminal, flags));
}

async function playHunts(terminal: Terminal, flags: WumpusFlags): Promise<void> {
  const engine = engineOf(flags.variant);
  const instructions = [...TEXTS[flags.variant].instructions, '', helpFor(VARIANTS[flags.variant])];
  const random = Random.fromSeed(flags.seed);
  let setUp = engine.draw(flags.variant, flags.rooms, random);
  terminal.print(...instructions);
  for (;;) {
    const ended = await playHunt(terminal, engine.begin(setUp, [SEAT], random), instructions);
    if (!ended) return;
    const answer = (
      await terminal.ask('Type "same" or "new" for another hunt, or anything else to stop: ')
    ).toLowerCase();
    if (answer === 'new') setUp = engine.draw(flags.variant, flags.rooms, random);
    else if (answer !== 'same') return;
    // Advance the generator, so that a second hunt in the same cave has different luck.
    random.fraction();
  }
}

/** Returns false if the player quit before the hunt ended. */
async function playHunt(terminal: Terminal, first: Hunt, instructions: readonly string[]): Promise<boolean> {
  const texts = TEXTS[first.setUp.variant];
  let hunt = first;
  while (!hunt.result) {
    const hunter = hunt.hunters[0] as Hunter;
    terminal.print('', ...describeRoom(hunt, hunter, texts));
    const choice = await askChoice(terminal, VARIANTS[hunt.setUp.variant]);
    if (choice === 'quit') return false;
    if (choice === 'instructions') terminal.print(...instructions);
    if (typeof choice !== 'object') continue;
    const fault = checkChoice(hunt, hunter, choice);
    const logLength = hunt.log.length;
    hunt = fault ? hunt : engineOf(hunt.setUp.variant).playRound(hunt, { [SEAT]: choice });
    for (const line of fault
      ? [fault.message]
      : hunt.log.slice(logLength).flatMap((entry) => describeEvent(entry, texts))) {
      terminal.print(line);
    }
  }
  terminal.print(...describeResult(hunt, texts));
  return true;
}

function describeRoom(hunt: Hunt, { room }: Hunter, texts: VariantTexts): string[] {
  const warnings = hunt.notes.find((note) => note.room === room)?.warnings ?? [];
  const tunnels = tunnelsOf(caveIn(hunt), room).join(', ');
  return [
    ...describeDescent(hunt),
    ...warnings.flatMap((kind) => texts.warnings[kind] ?? []),
    `You are in room ${room}. Tunnels lead to ${tunnels}. ${texts.ammunition} left: ${hunt.arrows}.`,
  ];
}

function describeDescent({ descent }: Hunt): string[] {
  if (!descent) return [];
  const { depth, oil, loot, roamsIn } = descent;
  const lying = loot.map(({ room, kind }) => `${kind === 'oil' ? 'oil' : 'an arrow'} in room ${room}`);
  return [
    `Cave ${depth} of ${CAVE_NAMES.length}, ${CAVE_NAMES[depth - 1]}. Oil left: ${oil}.`,
    ...(lying.length > 0 ? [`You can see ${lying.join(', ')}.`] : []),
    ...(roamsIn === 1 ? ['The wumpus will move after this turn.'] : []),
  ];
}

function describeEvent(happening: HuntEvent, texts: VariantTexts): string | [] {
  switch (happening.type) {
    case 'bumped':
    case 'seized':
    case 'robbed':
      return texts[happening.type] ?? [];
    case 'dropped':
      return `You land in room ${happening.room}.`;
    case 'fell':
      return { quarry: texts.caught, pit: texts.pit, shot: texts.selfHit }[happening.cause];
    case 'shot': {
      const flight = `Your shot flies through ${happening.flight.join(', ')}.`;
      return happening.hit === 'hunter' ? flight : `${flight} ${happening.hit ? texts.hit : texts.missed}`;
    }
    case 'woke':
      return (happening.moved && texts.quarryMoved) || [];
    case 'shifted':
      return `Watch out: ${texts.names[happening.kind]} have moved to other rooms.`;
    case 'descended':
      return `Its lair hides a shaft. You climb down to ${CAVE_NAMES[happening.depth - 1]}.`;
    case 'found':
      return happening.kind === 'oil' ? `You find ${happening.amount} units of oil.` : 'You find an arrow.';
    case 'climbed':
      return `You crawl to room ${happening.room}, which costs ${happening.oil} units of oil.`;
    case 'roamed':
      return `The wumpus stamps out of room ${happening.from}.`;
    default:
      return [];
  }
}

/** The layout of the cave is not revealed, because the player may choose the same cave again. */
function describeResult({ result }: Hunt, texts: VariantTexts): string[] {
  if (result === 'won') return ['You win!'];
  if (result === 'no-hunters') return ['You lose.'];
  return [result === 'no-arrows' ? texts.empty : 'Your lantern has burnt out.', 'You lose.'];
}
