import type { JSX } from 'preact';
import { ReactionButtons } from '../party/reactions.tsx';
import { tableMessages } from './i18n/messages.ts';
import { Names } from './people.tsx';
import { PlayButton } from './playing-on.tsx';
import type { RoundProps } from './round-props.ts';

/** Under the board of a table that is being watched: whose it is, and the ways on. */
export function WatchBar({ openTables, ...props }: RoundProps & { openTables(): void }): JSX.Element {
  const { session, room, where } = props;
  return (
    <footer class="watch-bar" data-full={where.offer === 'friendly'}>
      <Names room={room} ids={where.shown?.members ?? []} letters={64} />
      <ReactionButtons session={session} />
      {where.own && (
        <button type="button" class="small" onClick={() => session.send({ type: 'watch', table: null })}>
          {tableMessages.backToOwn}
        </button>
      )}
      <button type="button" class="small" onClick={openTables}>
        {tableMessages.tables}
      </button>
      <PlayButton {...props} small />
    </footer>
  );
}
