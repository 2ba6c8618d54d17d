import type { JSX } from 'preact';
import type { LemmingsPreview } from '../../../../shared/games/lemmings/view.ts';
import { loadDrawingText } from '../../../drawings/i18n/messages.ts';
import { LobbyFiles } from '../../../drawings/lobby-files.tsx';
import { useOpening } from '../../../drawings/use-opening.ts';
import type { Desk } from '../../../kit/game-client.ts';
import { mapFormat } from './map-format.tsx';

export const loadMapFiles = (): Promise<typeof MapFiles> => loadDrawingText().then(() => MapFiles);

/** The host's ways to a map of their own: a file, pasted text and the shelf. */
function MapFiles({ desk }: { desk: Desk<LemmingsPreview> }): JSX.Element {
  const { rules, rows } = desk.preview.value;
  const format = mapFormat(rules === 'editor');
  const opening = useOpening(format, rows, (map) => desk.configure({ map }));
  return <LobbyFiles format={format} opening={opening} chosen={desk.options.value.map} />;
}
