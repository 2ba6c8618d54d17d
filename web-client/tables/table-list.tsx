import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableId, TableInfo } from '../../shared/party-protocol.ts';
import { language } from '../kit/language.ts';
import { matchesName } from '../party/find-name.ts';
import { playersOf } from '../party/players.ts';
import { tableMessages } from './i18n/messages.ts';
import { Names, peopleNamed } from './people.tsx';
import type { RoundProps } from './round-props.ts';

/** With more tables than this, the list can be searched. */
const SHORT_LIST = 6;

export function tableName({ round }: RoundProps, { id, friendly }: TableInfo): string {
  return round.kind === 'final' && !friendly ? tableMessages.final : tableMessages.table(id);
}

/** In per cent. */
export function progressOf({ session }: RoundProps, { id, over }: TableInfo): number {
  return over ? 100 : (session.ranking.value?.progress?.[id] ?? 0);
}

/** The tables to watch. They keep their order, so that none moves under a finger. */
export function TableList({ chosen, ...props }: RoundProps & { chosen(): void }): JSX.Element {
  const { session, room, where } = props;
  const [sought, setSought] = useState('');
  const { tables = [] } = room;
  const isFound = ({ id, members }: TableInfo): boolean =>
    `${id}` === sought.trim() || peopleNamed(room, members).some(({ name }) => matchesName(name, sought));
  const found = sought ? tables.filter(isFound) : tables;
  // Anyone else who stops watching is dealt in.
  const isOnlyWatching = !where.own && !playersOf(room).some(({ id }) => id === session.me.value);
  const watch = (table: TableId | null): void => {
    session.send({ type: 'watch', table });
    chosen();
  };
  return (
    <>
      <div class="row table-search">
        {(tables.length > SHORT_LIST || sought) && (
          <input
            type="search"
            aria-label={tableMessages.find}
            placeholder={tableMessages.find}
            value={sought}
            onInput={({ currentTarget }) => setSought(currentTarget.value)}
          />
        )}
        {isOnlyWatching && (
          <button type="button" class="small" onClick={() => watch(null)}>
            {tableMessages.followAction}
          </button>
        )}
      </div>
      {found.length === 0 && <p class="muted">{tableMessages.nobodyFound}</p>}
      <ul class="table-list">
        {found.map((table) => (
          <li key={table.id}>
            <button
              type="button"
              aria-pressed={table === where.shown}
              data-over={table.over}
              style={{ '--progress': `${progressOf(props, table)}%` }}
              onClick={() => watch(table === where.own ? null : table.id)}
            >
              <span class="row">
                {tableName(props, table)} <small class="muted">{noteOn(props, table)}</small>
              </span>
              <Names room={room} ids={table.members} />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function noteOn(props: RoundProps, table: TableInfo): string {
  if (table === props.where.own) return tableMessages.yourTable;
  if (table.over) return tableMessages.finished;
  if (table.friendly) return tableMessages.friendly;
  return (progressOf(props, table) / 100).toLocaleString(language, { style: 'percent' });
}
