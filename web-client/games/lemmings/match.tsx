import type { JSX } from 'preact';
import { Editor } from './editor/editor.tsx';
import { Stage } from './stage/stage.tsx';
import type { LemmingsTable } from './table.ts';

export function Match({ table }: { table: LemmingsTable }): JSX.Element {
  return table.view.value.rules === 'editor' ? <Editor table={table} /> : <Stage table={table} tool={{}} />;
}
