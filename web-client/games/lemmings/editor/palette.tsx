import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LEMMINGS_LIMITS } from '../../../../shared/games/lemmings/limits.ts';
import { numberedTool, PaletteButton, ToolGroup } from '../../../drawings/palette.tsx';
import { onGameKey, shortcutOf } from '../../../kit/keyboard.ts';
import { Icon } from '../art/icons.tsx';
import { editorMessages as messages } from '../i18n/messages.ts';

/** In the order of their number keys. */
const TOOLS = ['earth', 'steel', 'water', 'trap', 'exit', 'entrance', 'empty', 'move'] as const;
export type ToolName = (typeof TOOLS)[number];

interface Props {
  readonly tool: ToolName;
  readonly size: number;
  /** Whether the size applies to this tool. */
  readonly sized: boolean;
  readonly canUndo: boolean;
  readonly isUndoing?: boolean;
  pick(tool: ToolName): void;
  resize(size: number): void;
  undo(): void;
}

export function Palette({ tool, size, sized, canUndo, isUndoing, pick, resize, undo }: Props): JSX.Element {
  const grow = (): void => resize((size % LEMMINGS_LIMITS.brushSize) + 1);

  useLayoutEffect(() =>
    onGameKey((event) => {
      const numbered = numberedTool(TOOLS, event);
      if (numbered) pick(numbered);
      else if (shortcutOf(event) === 'b' && sized) grow();
      else if (shortcutOf(event) === 'z' && canUndo) undo();
    }),
  );
  // `onGameKey` ignores keys with modifiers, so Ctrl+Z needs its own listener.
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const { ctrlKey, metaKey, shiftKey, target } = event;
      const typing = target instanceof Element && target.closest('input, dialog');
      if (shortcutOf(event) === 'z' && (ctrlKey || metaKey) && !shiftKey && canUndo && !typing) undo();
    };
    window.addEventListener('keydown', press);
    return () => window.removeEventListener('keydown', press);
  });

  return (
    <ToolGroup label={messages.tools}>
      {TOOLS.map((name, index) => (
        <PaletteButton
          key={name}
          label={messages.toolNames[name]}
          shortcut={String(index + 1)}
          pressed={name === tool}
          press={() => pick(name)}
        >
          <Icon name={name} />
        </PaletteButton>
      ))}
      <PaletteButton label={messages.size(sized ? size : 1)} shortcut="B" disabled={!sized} press={grow}>
        <SizeIcon cells={sized ? size : 1} />
      </PaletteButton>
      <PaletteButton label={messages.undo} shortcut="Z" disabled={!canUndo} pending={isUndoing} press={undo}>
        <Icon name="undo" />
      </PaletteButton>
    </ToolGroup>
  );
}

function SizeIcon({ cells }: { cells: number }): JSX.Element {
  const side = 2 + 4 * cells;
  return (
    <svg viewBox="-12 -12 24 24" aria-hidden="true">
      <rect x={-side / 2} y={-side / 2} width={side} height={side} rx="1.5" fill="currentColor" />
    </svg>
  );
}
