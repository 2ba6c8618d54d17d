import type { JSX } from 'preact';
import { fromDrawn } from '../../../../shared/games/pacman/maze-file.ts';
import { PALETTE_ICONS, PaletteButton, ToolGroup } from '../../../drawings/palette.tsx';
import { stillOf } from '../art/still.ts';
import { lobbyMessages } from '../i18n/lobby/messages.ts';
import { MazePicture } from '../ui/maze-picture.tsx';
import { BRUSHES } from './changes.ts';

/** In the order of their number keys. */
export const TOOLS = [...BRUSHES, 'move'] as const;
export type Tool = (typeof TOOLS)[number];

interface Props {
  readonly tool: Tool;
  readonly mirror: boolean;
  readonly canUndo: boolean;
  pick(tool: Tool): void;
  flip(): void;
  undo(): void;
}

/** A brush's icon is a tiny maze. A wall needs more than one cell to look like itself. */
const SAMPLES: Readonly<Record<string, readonly string[]>> = { '#': ['##', '#.'] };
const ICONS = BRUSHES.map((brush) => stillOf(fromDrawn(SAMPLES[brush] ?? [brush])));
const MIRROR_ICON = 'M12 2v20M8 7l-5 5 5 5zM16 7l5 5-5 5z';

export function Tools({ tool, mirror, canUndo, pick, flip, undo }: Props): JSX.Element {
  const { painter } = lobbyMessages;
  return (
    <ToolGroup label={painter.tools}>
      {TOOLS.map((name, index) => (
        <PaletteButton
          key={name}
          label={name === 'move' ? painter.move : painter.brushes[name]}
          shortcut={String(index + 1)}
          pressed={name === tool}
          press={() => pick(name)}
        >
          {ICONS[index] ? <MazePicture still={ICONS[index]} /> : <Icon path={PALETTE_ICONS.move} />}
        </PaletteButton>
      ))}
      <PaletteButton label={painter.mirror} shortcut="M" pressed={mirror} press={flip}>
        <Icon path={MIRROR_ICON} />
      </PaletteButton>
      <PaletteButton label={painter.undo} shortcut="Z" disabled={!canUndo} press={undo}>
        <Icon path={PALETTE_ICONS.undo} />
      </PaletteButton>
    </ToolGroup>
  );
}

function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="painter-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
