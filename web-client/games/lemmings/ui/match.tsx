import type { JSX } from 'preact';
import { Editor } from '../editor/editor.tsx';
import type { LemmingsTable } from '../table.ts';
import { Colony } from './colony.tsx';
import { Rescue } from './rescue.tsx';

/** The rules can change within a match, from the editor to a trial run and back. */
export function Match({ table }: { table: LemmingsTable }): JSX.Element {
  const view = table.view.value;
  if (view.rules === 'editor') return <Editor table={table} />;
  return view.rules === 'colony' ? <Colony table={table} view={view} /> : <Rescue table={table} view={view} />;
}
