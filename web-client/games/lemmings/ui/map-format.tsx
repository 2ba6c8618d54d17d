import { readMap, statesGoal } from '../../../../shared/games/lemmings/map-file.ts';
import type { Level } from '../../../../shared/games/lemmings/view.ts';
import { formatMap } from '../../../../shared/games/lemmings/write-file.ts';
import type { Format } from '../../../drawings/format.ts';
import { drawingMessages } from '../../../drawings/i18n/messages.ts';
import { editorMessages, messages } from '../i18n/messages.ts';
import { MapPreview } from '../viewport/map-preview.tsx';

/** A draft may have no exit yet. */
export function mapFormat(isDraft: boolean): Format<Level> {
  const { earth, steel, water, trap, exit, entrance } = editorMessages.toolNames;
  const labels = {
    '#': earth,
    '.': drawingMessages.legend.empty,
    O: exit,
    I: entrance,
    X: steel,
    '~': water,
    '^': trap,
  };
  return {
    kind: 'map',
    meanings: Object.entries(labels).map(([tile, label]) => ({ tile, label })),
    refusals: messages.refusals,
    read: (text, legend) => readMap(text, legend, { isDraft }),
    // A colony's goal differs from a rescue's unless the file gives one, so none is written for a file that gave none.
    write: (level, source) => (statesGoal(source) ? formatMap(level) : formatMap(level).replace(/^goal: .*\n/m, '')),
    nameOf: ({ terms }) => terms.name,
    picture: (level) => <MapPreview level={level} />,
  };
}
