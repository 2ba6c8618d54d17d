/** The dialog in which the host paints a maze. Nothing reaches the room before "Use it". */
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { PACMAN_LIMITS } from '../../../../shared/games/pacman/limits.ts';
import { formatMaze, fromDrawn } from '../../../../shared/games/pacman/maze-file.ts';
import { numberedTool } from '../../../drawings/palette.tsx';
import { shortcutOf } from '../../../kit/keyboard.ts';
import { listen } from '../../../kit/listen.ts';
import { clamp } from '../../../kit/math.ts';
import { useModal } from '../../../kit/use-modal.ts';
import { saveFile } from '../../../save-file.ts';
import { stillOf } from '../art/still.ts';
import { type MazeRows, sizeOf } from '../geometry.ts';
import { lobbyMessages } from '../i18n/lobby/messages.ts';
import { NEW_MAZE, paint, resize, SMALLEST_SIDE } from './changes.ts';
import { check } from './check.ts';
import { Sheet } from './sheet.tsx';
import { TOOLS, type Tool, Tools } from './tools.tsx';
import { useSteps } from './use-steps.ts';
import '../styles/painter.css';

interface Props {
  /** The room's maze. */
  readonly chosen: MazeRows;
  /** Whether the chosen rules cannot do without ghosts. */
  readonly needsHome: boolean;
  use(text: string): void;
  close(): void;
}

const LARGEST_ZOOM = 8;

export function Painter({ chosen, needsHome, use, close }: Props): JSX.Element {
  const words = lobbyMessages.painter;
  const dialog = useModal();
  const { rows, canUndo, change, undo } = useSteps(chosen);
  const [tool, pick] = useState<Tool>('#');
  const [mirror, setMirror] = useState(false);
  const [zoom, setZoom] = useState(1);
  const { lacks, unreachable } = useMemo(() => check(rows, needsHome), [rows, needsHome]);
  const still = useMemo(() => stillOf(fromDrawn(rows), unreachable), [rows, unreachable]);
  const size = sizeOf(rows);
  const text = (): string => formatMaze(fromDrawn(rows));
  const flip = (): void => setMirror((was) => !was);

  // On the window, because a button that becomes disabled leaves the focus outside the dialog.
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (event.target instanceof HTMLInputElement || event.altKey) return;
      const isPlain = !event.ctrlKey && !event.metaKey;
      const numbered = numberedTool(TOOLS, event);
      if (shortcutOf(event) === 'z' && !event.shiftKey) undo();
      else if (isPlain && shortcutOf(event) === 'm') flip();
      else if (isPlain && numbered) pick(numbered);
    };
    const listening = new AbortController();
    listen(window, 'keydown', press, listening.signal);
    return () => listening.abort();
  }, []);

  const finish = (): void => {
    use(text());
    dialog.current?.close();
  };
  const problem = lacks ? words.lacks[lacks] : unreachable.length > 0 && words.unreachable(unreachable.length);
  return (
    <dialog class="pacman-painter" ref={dialog} aria-label={words.title} onClose={close}>
      <div>
        <header>
          <h2 tabIndex={-1}>{words.title}</h2>
          <button type="button" class="small" onClick={() => change(() => NEW_MAZE)}>
            {words.fresh}
          </button>
          <button type="button" class="small" onClick={() => change(() => chosen)}>
            {words.chosen}
          </button>
          <button type="button" class="small" onClick={() => dialog.current?.close()}>
            {words.close}
          </button>
        </header>
        <div class="painter-size" data-repeatable>
          <Side
            label={words.width}
            cells={size.cols}
            most={PACMAN_LIMITS.mazeCols}
            set={(cols) => change((now) => resize(now, now.length, cols))}
          />
          <Side
            label={words.height}
            cells={size.rows}
            most={PACMAN_LIMITS.mazeRows}
            set={(height) => change((now) => resize(now, height, sizeOf(now).cols))}
          />
          <button
            type="button"
            class="small"
            aria-label={words.zoomOut}
            disabled={zoom === 1}
            onClick={() => setZoom(zoom / 2)}
          >
            −
          </button>
          <button
            type="button"
            class="small"
            aria-label={words.zoomIn}
            disabled={zoom === LARGEST_ZOOM}
            onClick={() => setZoom(zoom * 2)}
          >
            +
          </button>
        </div>
        <Sheet
          rows={rows}
          still={still}
          zoom={zoom}
          mirror={mirror}
          isMoving={tool === 'move'}
          paint={(cells, stroke) => tool !== 'move' && change((now) => paint(now, cells, tool, mirror), stroke)}
        />
        <p class={problem ? 'painter-check problem' : 'painter-check'} role="status">
          {problem || words.playable}
        </p>
        <Tools tool={tool} mirror={mirror} canUndo={canUndo} pick={pick} flip={flip} undo={undo} />
        <footer>
          <p class="muted">{words.keys}</p>
          <button
            type="button"
            disabled={lacks === 'start' || lacks === 'pellet'}
            onClick={() => saveFile(text(), 'text/plain', 'maze', new Date(), '.txt')}
          >
            {words.save}
          </button>
          <button type="button" class="primary" disabled={lacks !== undefined} onClick={finish}>
            {words.use}
          </button>
        </footer>
      </div>
    </dialog>
  );
}

function Side({
  label,
  cells,
  most,
  set,
}: {
  label: string;
  cells: number;
  most: number;
  set(cells: number): void;
}): JSX.Element {
  const commit = (input: HTMLInputElement): void => {
    const next = input.value ? clamp(Math.round(input.valueAsNumber), SMALLEST_SIDE, most) : cells;
    input.value = String(next);
    set(next);
  };
  // The value is set only when the size changes, so that a room's update does not erase what is being typed.
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.value = String(cells);
  }, [cells]);
  return (
    <label>
      {label}
      <input
        ref={field}
        type="number"
        min={SMALLEST_SIDE}
        max={most}
        onChange={({ currentTarget }) => commit(currentTarget)}
      />
    </label>
  );
}
