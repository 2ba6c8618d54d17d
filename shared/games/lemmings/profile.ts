/** What Lemmings keeps in a player's profile: the levels solved, and the maps painted. */
import type { ProfileRules } from '../../game.ts';
import type { Json } from '../../json.ts';
import type { ShelfFile } from '../../profile.ts';
import { isWorkedOn } from './editor/match.ts';
import { type Memory, NO_MEMORY } from './maps/choose.ts';
import { type LemmingsState, remember } from './state.ts';
import { formatMap } from './write-file.ts';

export const profile: ProfileRules<LemmingsState> = { solved, recall, made };

function solved(state: LemmingsState): string | undefined {
  return remember({ ...state, memory: NO_MEMORY }).solved[0];
}

function recall(levels: readonly string[], kept: Json = NO_MEMORY): Memory {
  const memory = kept as Memory;
  return { ...memory, solved: [...new Set([...memory.solved, ...levels])] };
}

function made({ play, editor }: LemmingsState): ShelfFile | undefined {
  const painter = editor ?? play;
  if (painter.rules !== 'editor' || !isWorkedOn(painter)) return undefined;
  return { kind: 'map', name: painter.level.terms.name, text: formatMap(painter.level) };
}
