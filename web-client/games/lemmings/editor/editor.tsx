import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { EditorInput, EditorView } from '../../../../shared/games/lemmings/view.ts';
import { hasExit } from '../../../../shared/games/lemmings/write-file.ts';
import { lazy } from '../../../kit/lazy.tsx';
import { editorMessages as messages } from '../i18n/messages.ts';
import { isAlone, isPending, type LemmingsTable, myOccupant, send as sendTo } from '../table.ts';
import { type PointerTool, Viewport } from '../viewport/viewport.tsx';
import { Palette, type ToolName } from './palette.tsx';
import { saveMap } from './save-map.ts';
import { Settings } from './settings.tsx';
import { createStroke } from './stroke.ts';

const OpenMap = lazy(async () => (await import('./open-map.tsx')).loadOpenMap());

/** The tools to which the brush size applies. Traps, exits and the entrance are always one cell. */
const SIZED: readonly ToolName[] = ['earth', 'steel', 'water', 'empty'];

export function Editor({ table }: { table: LemmingsTable }): JSX.Element | null {
  const [picked, pick] = useState<ToolName>('earth');
  const [size, resize] = useState(1);
  const [dialog, setDialog] = useState<'settings' | 'open' | null>(null);
  const [opened, setOpened] = useState(0);
  // During a trial, a dialog goes on showing the map as it was last seen.
  const lastSeen = useRef<EditorView | null>(null);
  const shown = table.view.value;
  if (shown.rules === 'editor') lastSeen.current = shown;
  const view = lastSeen.current;
  const painting = myOccupant(table) !== undefined && table.stage.value !== 'over';
  const sized = SIZED.includes(picked);
  const cells = sized ? size : 1;
  const send = (input: EditorInput): void => sendTo(table, input);
  // Memoised, because the tool holds a stroke's state and the view changes during a stroke.
  const tool = useMemo((): PointerTool => {
    if (!painting || picked === 'move') return {};
    return {
      cursorSize: cells,
      drag: createStroke({ brush: picked, size: cells, rows: () => table.view.value.rows, send }),
    };
  }, [table, painting, picked, cells]);
  if (!view) return null;

  const playable = hasExit(view.rows);
  const advice = playable || picked === 'exit' ? messages.advice[picked] : messages.needsExit;
  const close = (): void => setDialog(null);
  const open = (): void => {
    setOpened(opened + 1);
    setDialog('open');
  };
  const finish = async (): Promise<void> => {
    const doubts = [view.replaces && messages.finish.replaces, !isAlone(table) && messages.finish.others].filter(
      Boolean,
    );
    const question = { title: messages.finish.title, detail: doubts.join(' '), action: messages.done };
    if (doubts.length === 0 || (await table.confirm(question))) send({ type: 'done' });
  };
  const workbench = (
    <div class="lemmings-editor">
      <div class="editor-stage">
        <Viewport table={table} tool={tool} />
      </div>
      {table.stage.value !== 'over' && (
        <p class="editor-advice" role="status">
          {painting ? advice : messages.watching}
        </p>
      )}
      {painting && (
        <>
          <Palette
            tool={picked}
            size={size}
            sized={sized}
            canUndo={view.canUndo}
            isUndoing={isPending(table, { type: 'undo' })}
            pick={pick}
            resize={resize}
            undo={() => send({ type: 'undo' })}
          />
          <div class="editor-actions">
            <button
              type="button"
              aria-busy={isPending(table, { type: 'terms' }) ?? isPending(table, { type: 'resize' })}
              onClick={() => setDialog('settings')}
            >
              {messages.settings.button}
            </button>
            <button type="button" aria-busy={isPending(table, { type: 'open' })} onClick={open}>
              {messages.open.button}
            </button>
            <button type="button" onClick={() => saveMap(view)}>
              {messages.save}
            </button>
            <button type="button" class="editor-done" aria-busy={isPending(table, { type: 'done' })} onClick={finish}>
              {messages.done}
            </button>
            {(['colony', 'rescue'] as const).map((rules) => (
              <button
                key={rules}
                type="button"
                class={rules === 'rescue' ? 'editor-try primary' : 'editor-try'}
                disabled={!playable}
                aria-busy={isPending(table, { type: 'try', rules })}
                onClick={() => send({ type: 'try', rules })}
              >
                {messages.try[rules]}
              </button>
            ))}
          </div>
        </>
      )}
    </div>
  );
  return (
    <>
      {shown.rules === 'editor' && workbench}
      {painting && dialog === 'settings' && <Settings level={view} send={send} close={close} />}
      {painting && dialog === 'open' && <OpenMap key={opened} rows={view.rows} send={send} close={close} />}
    </>
  );
}
