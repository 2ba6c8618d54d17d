import { tableMessages } from './i18n/messages.ts';
import type { RoundProps } from './round-props.ts';

/** Such as "15 of 30 ready", over all the tables. */
export function readyCount({ room: { tables = [], card } }: RoundProps): string {
  const seated = tables.flatMap(({ members }) => members);
  return tableMessages.ready(seated.filter((id) => card?.ready.includes(id)).length, seated.length);
}
