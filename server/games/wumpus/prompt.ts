/** Parses the commands that a player types in `lantern wumpus`. */
import { refuse } from '../../../shared/games/wumpus/refusals.ts';
import type { Variant } from '../../../shared/games/wumpus/variants.ts';
import type { Choice } from '../../../shared/games/wumpus/view.ts';
import type { Terminal } from '../terminal.ts';

export function helpFor({ reach, depths }: Variant): string {
  const shot = reach === 1 ? '"s 8" shoots into room 8' : '"s 8 17" (or "t 8 17") shoots through rooms 8 and 17';
  return `"m 7" moves to room 7, ${shot}, ${depths ? '"w" waits, ' : ''}"?" shows the instructions, and "q" quits.`;
}

/** Returns undefined, after printing the reason, if the line is not a valid command. */
export async function askChoice(
  terminal: Terminal,
  variant: Variant,
): Promise<Choice | 'instructions' | 'quit' | undefined> {
  const [, verb = '', rest = ''] = /^([a-z]+|\?)(.*)$/.exec((await terminal.ask('> ')).toLowerCase()) ?? [];
  if (verb === '?' || verb === 'help') return 'instructions';
  if (verb === 'q' || verb === 'quit') return 'quit';
  if (variant.depths && (verb === 'w' || verb === 'wait')) return { type: 'wait' };
  if (verb === 'm' || verb === 'move') {
    const [room, ...others] = numbersIn(rest || (await terminal.ask('Where to? ')));
    if (room !== undefined && others.length === 0) return { type: 'move', room };
  } else if (['s', 'shoot', 't', 'throw'].includes(verb)) {
    return rest ? shotThrough(terminal, numbersIn(rest), variant) : askShot(terminal, variant);
  }
  terminal.print(helpFor(variant));
  return undefined;
}

async function askShot(terminal: Terminal, variant: Variant): Promise<Choice | undefined> {
  const { reach } = variant;
  const [count = 0] = reach === 1 ? [1] : numbersIn(await terminal.ask(`How many rooms (1 to ${reach})? `));
  if (count < 1 || count > reach) {
    terminal.print((count < 1 ? refuse('shot-empty') : refuse('shot-too-long', { reach })).message);
    return undefined;
  }
  const path: number[] = [];
  while (path.length < count) {
    const rooms = numbersIn(await terminal.ask(count === 1 ? 'Which room? ' : `Room ${path.length + 1} of ${count}? `));
    if (rooms.length === 0) return shotThrough(terminal, [], variant);
    path.push(...rooms);
  }
  return { type: 'shoot', path };
}

function shotThrough(terminal: Terminal, path: number[], variant: Variant): Choice | undefined {
  if (path.length > 0) return { type: 'shoot', path };
  terminal.print(helpFor(variant));
  return undefined;
}

/** Parses whole numbers separated by spaces or commas. Returns an empty list if the text holds anything else. */
function numbersIn(text: string): number[] {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  return words.every((word) => /^-?\d{1,9}$/.test(word)) ? words.map(Number) : [];
}
