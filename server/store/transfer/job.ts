/** The messages to and from worker.ts. */
import type { DatabaseLocation } from '../location.ts';
import type { Counts } from './export-file.ts';

export type Job = { readonly location: DatabaseLocation; readonly file: string } & (
  | { readonly type: 'export'; readonly scratch: string }
  | { readonly type: 'import'; readonly replace: boolean }
);

export type Outcome = { readonly counts: Counts } | { readonly failure: string } | { readonly isDiskFull: true };
