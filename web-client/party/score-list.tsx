import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MemberId, RoomMessage } from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import { partyMessages } from './i18n/messages.ts';
import { MemberTag } from './member-tag.tsx';
import { excerptOf, type Row, rowsOf } from './ranks.ts';
import { TeamScores } from './team-scores.tsx';
import { TeamMark } from './team-tag.tsx';
import '../styles/scoreboard.css';

/** A longer list is cut. */
const MAX_ROWS = 12;
const EXCERPT_ROWS = 8;
const MIN_ROWS = 5;

export interface ScoreListProps {
  readonly room: RoomMessage;
  /** Whose page this is. Without it, as on the big screen, there are only the leaders, and nothing to press. */
  readonly me?: MemberId | null;
  /** Those whom the screen shows elsewhere. */
  readonly except?: readonly MemberId[];
  /** What the latest round added, to show beside each total. */
  readonly gained?: Readonly<Record<MemberId, number>>;
}

/** The night's points, of teams and of people, once there are any. */
export function ScoreList({ room, me, except = [], gained }: ScoreListProps): JSX.Element | null {
  const [unfolded, setUnfolded] = useState(false);
  const scores = room.night?.scores ?? [];
  const rows = rowsOf(scores).filter(({ member }) => !except.includes(member));
  if (scores.length === 0 || (rows.length === 0 && !room.teams)) return null;
  const leaders = Math.max(MIN_ROWS, MAX_ROWS - (room.teams?.list.length ?? 0));
  const isLong = rows.length > (me ? MAX_ROWS : leaders);
  const shown = !isLong || unfolded ? rows : me ? excerptOf(rows, me, EXCERPT_ROWS) : rows.slice(0, leaders);
  return (
    <section class="scoreboard panel" data-long={isLong && !unfolded}>
      <h2>{messages.party.tonight}</h2>
      {room.teams && <TeamScores teams={room.teams} own={room.members.find(({ id }) => id === me)?.team} />}
      {shown.length > 0 && (
        <ol>
          {shown.map((row, index) => (
            <ScoreRow
              key={row.member}
              room={room}
              row={row}
              mine={row.member === me}
              gain={gained?.[row.member]}
              afterGap={index > 0 && rows[rows.indexOf(row) - 1] !== shown[index - 1]}
            />
          ))}
        </ol>
      )}
      {isLong &&
        (me ? (
          <button type="button" class="small" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
            {unfolded ? partyMessages.showFewer : partyMessages.showAll(scores.length)}
          </button>
        ) : (
          <p class="muted rest">{partyMessages.more(rows.length - shown.length)}</p>
        ))}
    </section>
  );
}

interface RowProps {
  readonly room: RoomMessage;
  readonly row: Row;
  readonly mine: boolean;
  readonly afterGap: boolean;
  readonly gain?: number;
}

function ScoreRow({ room, row, mine, afterGap, gain }: RowProps): JSX.Element {
  const team = room.members.find(({ id }) => id === row.member)?.team;
  return (
    <li value={row.place} aria-current={mine || undefined} class={afterGap ? 'after-gap' : undefined}>
      <span class="place muted">{row.place}</span>
      <MemberTag room={room} id={row.member} />
      {team !== undefined && <TeamMark team={team} />}
      {gain ? <span class="gain">+{gain}</span> : null}
      <span class="display">{row.points}</span>
    </li>
  );
}
