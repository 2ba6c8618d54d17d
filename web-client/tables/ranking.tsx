/** The live ranking. It is no live region, so a screen reader reads it only when asked. */
import type { CSSProperties, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { RankingMessage, RankingRow } from '../../shared/party-protocol.ts';
import { NameTag } from '../kit/badge.tsx';
import { language } from '../kit/language.ts';
import { fitRows, ROW } from './fit-rows.ts';
import { tableMessages } from './i18n/messages.ts';
import { Badges, Names, peopleNamed } from './people.tsx';
import type { RoundProps } from './round-props.ts';
import { useSize } from './use-size.ts';
import { useSlides } from './use-slides.ts';

type Lane = 'playing' | 'done' | 'out';

/** A single column that is wider than this, in rem, has room for the names at each table. */
const NAMED_WIDTH = 30;
/** More would take a third line, which a row does not have. */
const NAMED_LETTERS = 48;

/** Until somebody scores, a first place that all share says nothing. */
function isLevel({ rows }: RankingMessage): boolean {
  return rows.every(({ place, score }) => place === 1 && score === 0);
}

/** Such as "2nd of 30". */
export function ownPlace(ranking: RankingMessage | null): string | undefined {
  const own = ranking?.rows[ranking.own ?? -1];
  return own && ranking.total > 1 && !isLevel(ranking) ? tableMessages.place(own.place, ranking.total) : undefined;
}

/** An arena goes by its points, and a lone table by its own score. */
export function RankedBy({ room, game, round, scored }: RoundProps): JSX.Element | null {
  if (round.kind === 'arena' || scored.length < 2) return null;
  const text = round.ranking === 'seats' ? tableMessages.byPlace : game.client.rankedBy?.(room.options);
  return text ? <p class="ranked-by muted hint">{text}</p> : null;
}

/** Every row that this page was sent. */
export function Ranking(props: RoundProps): JSX.Element {
  const ranking = props.session.ranking.value;
  if (!ranking?.rows.length) return <p class="muted hint">{tableMessages.noRanking}</p>;
  return (
    <>
      <RankedBy {...props} />
      <Rows {...props} ranking={ranking} rows={ranking.rows} />
    </>
  );
}

/** As many of the leaders as fit, as large as they fit, since nobody can scroll a big screen. */
export function FittedRanking(props: RoundProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const ranking = props.session.ranking.value;
  // One more line counts the rows that were not sent.
  const total = ranking ? Math.min(ranking.total, ranking.rows.length + 1) : 0;
  const { scale, lines, shown } = fitRows(total, width, height);
  const named = width > NAMED_WIDTH && lines >= total;
  const style = { fontSize: `${scale}rem`, gridTemplateRows: `repeat(${lines}, ${ROW.height}em)` };
  return (
    <div class="fitted" ref={box}>
      {ranking && <Rows {...props} ranking={ranking} rows={ranking.rows.slice(0, shown)} style={style} named={named} />}
    </div>
  );
}

interface RowsProps extends RoundProps {
  readonly ranking: RankingMessage;
  readonly rows: readonly RankingRow[];
  readonly style?: CSSProperties;
  readonly named?: boolean;
}

function Rows({ ranking, rows, style, named, ...props }: RowsProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const keyOf = ({ member, table }: RankingRow): string => member ?? `table ${table}`;
  useSlides(list, rows.map(keyOf).join());
  // Equal rows share a place, so a place beyond its index is the only sure sign of rows that were left out.
  const gapAt = rows.findIndex(({ place }, index) => place > index + 1);
  const level = isLevel(ranking);
  const below = ranking.total - rows.length;
  return (
    <ol class="ranking" ref={list} style={style} aria-label={tableMessages.ranking}>
      {rows.map((row, index) => (
        <li
          key={keyOf(row)}
          value={row.place}
          class={index === gapAt ? 'after-gap' : undefined}
          data-medal={row.place <= 3 && row.score > 0 ? row.place : undefined}
          aria-current={index === ranking.own || undefined}
          data-lane={laneOf(ranking, row)}
          style={{ '--progress': `${row.done ? 100 : (ranking.progress?.[row.table ?? 0] ?? 0)}%` }}
        >
          <span class="place display">{level ? '–' : row.place}</span>
          <Row {...props} row={row} named={named} />
        </li>
      ))}
      {below > 0 && gapAt < 0 && <li class="rest muted">{tableMessages.more(below)}</li>}
    </ol>
  );
}

/** A whole table's row shows how far it has got, if this page is told. */
function laneOf({ progress }: RankingMessage, { member, done, score }: RankingRow): Lane | undefined {
  if (member || !progress) return undefined;
  if (!done) return 'playing';
  return score > 0 ? 'done' : 'out';
}

function Row({ room, round, scored, row, named }: RoundProps & { row: RankingRow; named?: boolean }): JSX.Element {
  const members = row.member ? [row.member] : (scored.find(({ id }) => id === row.table)?.members ?? []);
  const [person] = peopleNamed(room, members);
  // An arena's score is already its points.
  const earned = round.kind === 'arena' ? [] : members.flatMap((id) => round.points?.[id] ?? []);
  return (
    <>
      <span class="holder">
        {row.member ? (
          person && <NameTag look={person.colour} name={person.name} />
        ) : (
          <>
            <span class="display">{tableMessages.table(row.table ?? 0)}</span>
            {named ? <Names room={room} ids={members} letters={NAMED_LETTERS} /> : <Badges room={room} ids={members} />}
          </>
        )}
      </span>
      {row.done && !round.points && (
        <span class="done" role="img" aria-label={tableMessages.finished}>
          ✓
        </span>
      )}
      <span class="score display">{row.score.toLocaleString(language)}</span>
      {earned.length > 0 && <span class="earned display">+{Math.max(...earned)}</span>}
    </>
  );
}
