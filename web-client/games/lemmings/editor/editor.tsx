import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { hasExit } from '../../../../shared/games/lemmings/map-file.ts';
import type {
  EditorInput,
  LemmingsInput,
  LemmingsSignal,
  LemmingsView,
} from '../../../../shared/games/lemmings/view.ts';
import type { Table } from '../../../kit/game-client.ts';
import { Stage, type Tool } from '../stage/stage.tsx';
import { editorWords as words } from '../words/editor-en.ts';
import { OpenMap, saveMap } from './files.tsx';
import { Palette, type ToolName } from './palette.tsx';
import { Settings } from './settings.tsx';
import { strokeWith } from './stroke.ts';

/** Traps, exits and the entrance are put down a cell at a time. */
const SIZED: readonly ToolName[] = ['earth', 'steel', 'water', 'empty'];

export function Editor({ table }: { table: Table<LemmingsView, LemmingsInput, LemmingsSignal> }): JSX.Element | null {
  const [picked, pick] = useState<ToolName>('earth');
  const [size, resize] = useState(1);
  const [dialog, setDialog] = useState<'settings' | 'open' | null>(null);
  const view = table.view.value;
  const seat = table.stage.value === 'over' ? undefined : table.occupants.value.find(({ mine }) => mine)?.seat;
  const sized = SIZED.includes(picked);
  const cells = sized ? size : 1;
  const send = (input: EditorInput): void => {
    if (seat) table.send(seat, input);
  };
  // The view changes during a stroke, which must outlast that.
  const tool = useMemo((): Tool => {
    if (!seat || picked === 'move') return {};
    return {
      cursorSize: cells,
      drag: strokeWith({ brush: picked, size: cells, rows: () => table.view.value.rows, send }),
    };
  }, [table, seat, picked, cells]);
  if (view.rules !== 'editor') return null;

  const playable = hasExit(view.rows);
  const advice = playable || picked === 'exit' ? words.advice[picked] : words.needsExit;
  const close = (): void => setDialog(null);
  return (
    <div class="lemmings-editor">
      <div class="editor-stage">
        <Stage table={table} tool={tool} />
      </div>
      {!view.done && (
        <p class="editor-advice" role="status">
          {seat ? advice : words.watching}
        </p>
      )}
      {seat && (
        <>
          <Palette
            tool={picked}
            size={size}
            sized={sized}
            canUndo={view.canUndo}
            pick={pick}
            resize={resize}
            undo={() => send({ type: 'undo' })}
          />
          <div class="editor-actions">
            <button type="button" onClick={() => setDialog('settings')}>
              {words.settings.button}
            </button>
            <button type="button" onClick={() => setDialog('open')}>
              {words.open.button}
            </button>
            <button type="button" onClick={() => saveMap(view)}>
              {words.save}
            </button>
            <button type="button" class="editor-done" onClick={() => send({ type: 'done' })}>
              {words.done}
            </button>
            {(['colony', 'rescue'] as const).map((rules) => (
              <button
                key={rules}
                type="button"
                class={rules === 'rescue' ? 'editor-try primary' : 'editor-try'}
                disabled={!playable}
                onClick={() => send({ type: 'try', rules })}
              >
                {words.try[rules]}
              </button>
            ))}
          </div>
          {dialog === 'settings' && <Settings level={view} send={send} close={close} />}
          {dialog === 'open' && <OpenMap send={send} close={close} />}
        </>
      )}
    </div>
  );
}
