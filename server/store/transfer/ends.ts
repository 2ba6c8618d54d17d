/** What an export reads from and an import writes to. Each is one transaction. */
import type { Kysely } from 'kysely';
import type { Tables } from '../tables.ts';

export type Value = string | number | null;
export type Row = Record<string, Value>;

/** A row can have several megabytes. */
export const ROWS_PER_READ = 4;

export interface Source {
  readonly version: string;
  rowsOf(table: string): AsyncIterable<Row>;
}

/** No server is using it, and none can start. */
export interface Target {
  readonly db: Kysely<Tables>;
  /** Unset if it has no tables yet. */
  readonly version: string | undefined;
}

export interface Ends {
  /** `scratch` is a private folder that the caller removes. */
  withSource<Result>(scratch: string, use: (source: Source) => Promise<Result>): Promise<Result>;
  /** Commits if `use` resolves, and otherwise changes nothing. */
  withTarget<Result>(use: (target: Target) => Promise<Result>): Promise<Result>;
}
