import type { JSX } from 'preact';
import { Battle } from '../battle/battle.tsx';
import { Editor } from '../editor/editor.tsx';
import type { LemmingsTable } from '../table.ts';
import { Colony } from './colony.tsx';
import { Rescue } from './rescue.tsx';

/** The editor stays mounted during a trial, so that it keeps its brush and any open dialog. */
export function Match({ table }: { table: LemmingsTable }): JSX.Element {
  const view = table.view.value;
  return (
    <>
      {view.rules === 'colony' && <Colony table={table} view={view} />}
      {view.rules === 'rescue' && <Rescue table={table} view={view} />}
      {view.rules === 'battle' && <Battle table={table} view={view} />}
      {(view.rules === 'editor' || (view.rules !== 'battle' && view.trial)) && <Editor table={table} />}
    </>
  );
}
