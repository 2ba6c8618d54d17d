/** The row of tools under a maze or a map that is being painted. Its style sheet is palette.css. */
import type { ComponentChildren, JSX } from 'preact';

/** Stroked paths in a 24 × 24 box. */
export const PALETTE_ICONS = {
  move: 'M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3',
  undo: 'M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-5',
};

export function ToolGroup({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/useSemanticElements: Chromium 85 cannot lay a fieldset out as a grid.
    <div role="group" class="editor-palette" aria-label={label} data-repeatable>
      {children}
    </div>
  );
}

/** The tool whose number key this is. */
export function numberedTool<Tool>(tools: readonly Tool[], { key, code }: KeyboardEvent): Tool | undefined {
  return tools.find((_, index) => code === `Digit${index + 1}` || key === String(index + 1));
}

interface PaletteButtonProps {
  readonly label: string;
  readonly shortcut: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly pending?: boolean;
  readonly children: ComponentChildren;
  press(): void;
}

export function PaletteButton({
  label,
  shortcut,
  pressed,
  disabled,
  pending,
  children,
  press,
}: PaletteButtonProps): JSX.Element {
  return (
    <button
      type="button"
      aria-pressed={pressed}
      aria-busy={pending}
      aria-keyshortcuts={shortcut}
      disabled={disabled}
      onClick={press}
    >
      {children}
      {label}
      <small class="with-keyboard" aria-hidden="true">
        {shortcut}
      </small>
    </button>
  );
}
