import type { JSX } from 'preact';
import { Editor } from './editor/editor.tsx';
import { Colony } from './play/colony.tsx';
import { Rescue } from './play/rescue.tsx';
import type { LemmingsTable } from './table.ts';

/** One match can go from painting to a trial and back. */
export function Match({ table }: { table: LemmingsTable }): JSX.Element {
  const view = table.view.value;
  if (view.rules === 'editor') return <Editor table={table} />;
  return view.rules === 'colony' ? <Colony table={table} view={view} /> : <Rescue table={table} view={view} />;
}
