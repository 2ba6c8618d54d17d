/** Each table's progress on the big screen. */
import type { CSSProperties, JSX } from 'preact';
import type { TableInfo } from '../../shared/party-protocol.ts';
import { Fit } from '../party/fit.tsx';
import { tableMessages } from './i18n/messages.ts';
import { Badges, Names } from './people.tsx';
import type { RoundProps } from './round-props.ts';
import { progressOf } from './table-list.tsx';

/** More would be too narrow for their numbers. */
const MOST_SHOWN = 50;
/** A tile has its people's names if there are no more people than this. */
const MOST_NAMED = 40;

/** Before a round, a table fills as its people get ready. */
function fillOf(props: RoundProps, table: TableInfo): CSSProperties {
  const ready = props.room.card?.ready;
  const share = ready && table.members.filter((id) => ready.includes(id)).length / (table.members.length || 1);
  return { '--progress': `${share === undefined ? progressOf(props, table) : 100 * share}%` };
}

/** One row of numbers, under the featured table. */
export function TableStrip(props: RoundProps): JSX.Element | null {
  const tables = props.scored.slice(0, MOST_SHOWN);
  if (tables.length < 2) return null;
  return (
    <ol class="table-strip display" aria-label={tableMessages.tables}>
      {tables.map((table) => (
        <li
          key={table.id}
          style={fillOf(props, table)}
          data-over={table.over}
          aria-current={table.id === props.where.shown?.id || undefined}
        >
          {tables.length > 10 ? table.id : tableMessages.table(table.id)}
        </li>
      ))}
    </ol>
  );
}

/** A tile for each table with its people, which together fill their box. */
export function TableTiles(props: RoundProps): JSX.Element {
  const { room } = props;
  const tables = props.scored.slice(0, MOST_SHOWN);
  const people = tables.reduce((sum, { members }) => sum + members.length, 0);
  const named = people <= MOST_NAMED && tables.length <= 10;
  const People = named ? Names : Badges;
  const columns = named ? Math.ceil(tables.length / 7) : Math.round(Math.sqrt(tables.length / 2.5));
  return (
    <Fit maxRem={2}>
      <ol
        class="table-tiles"
        aria-label={tableMessages.tables}
        style={{ gridTemplateColumns: `repeat(${columns || 1}, 1fr)` }}
      >
        {tables.map((table) => (
          <li key={table.id} style={fillOf(props, table)} data-over={table.over} data-named={named}>
            <span class="number display">{table.id}</span>
            <People room={room} ids={table.members} lit={room.card?.ready} />
          </li>
        ))}
      </ol>
    </Fit>
  );
}
