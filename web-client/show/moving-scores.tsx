import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MemberId, NightInfo, RoomMessage } from '../../shared/protocol.ts';
import { prefersReducedMotion } from '../kit/media-queries.ts';
import { FeatLine } from '../party/feat-line.tsx';
import { ScoreList } from '../party/score-list.tsx';
import { peopleOf } from '../room/people.ts';
import type { ScreenProps } from '../screens/screen-props.ts';

/** How long the old order is shown, and how long a row takes to reach its new place. */
const OLD_ORDER_MS = 1300;
const MOVE_MS = 900;
const FEW_SCORES = 6;

/** The scoreboard as it was before the round, with what each has gained, and then moving to its new order. */
export function MovingScores({ room, game }: ScreenProps): JSX.Element | null {
  const gained = gainedIn(room);
  const [isNew, setNew] = useState(prefersReducedMotion);
  const element = useRef<HTMLDivElement>(null);
  const oldTops = useRef<Map<HTMLElement, number>>(null);
  const rows = (): HTMLElement[] => Array.from(element.current?.querySelectorAll('.scoreboard > ol > li') ?? []);
  useEffect(() => {
    if (isNew) return;
    const timer = setTimeout(() => {
      oldTops.current = new Map(rows().map((row) => [row, row.offsetTop]));
      setNew(true);
    }, OLD_ORDER_MS);
    return () => clearTimeout(timer);
  }, [isNew]);
  useLayoutEffect(() => {
    if (oldTops.current) moveRows(rows(), oldTops.current);
  }, [isNew]);

  if (!room.night?.scores.length) return null;
  const highlight = room.recap?.highlight;
  return (
    <div class="moving-scores" ref={element} data-few={room.night.scores.length <= FEW_SCORES}>
      <ScoreList room={isNew ? room : { ...room, night: { scores: scoresBefore(room, gained) } }} gained={gained} />
      {highlight && <FeatLine room={room} game={game} feat={highlight} />}
    </div>
  );
}

/** Each member's points from the latest round. */
export function gainedIn(room: RoomMessage): Readonly<Record<MemberId, number>> {
  return room.round?.points ?? room.recap?.gained ?? {};
}

/** Those who were level are in the order in which they joined. */
function scoresBefore(room: RoomMessage, gained: Readonly<Record<MemberId, number>>): NightInfo['scores'] {
  const joined = peopleOf(room).map(({ id }) => id);
  return (room.night?.scores ?? [])
    .map(({ member, points }) => ({ member, points: Math.max(0, points - (gained[member] ?? 0)) }))
    .sort((one, other) => other.points - one.points || joined.indexOf(one.member) - joined.indexOf(other.member));
}

/** A row that was not among the leaders comes up from below the list. */
function moveRows(rows: readonly HTMLElement[], oldTops: ReadonlyMap<HTMLElement, number>): void {
  const bottom = Math.max(...rows.map((row) => row.offsetTop + row.offsetHeight));
  for (const row of rows) {
    const from = { transform: `translateY(${(oldTops.get(row) ?? bottom) - row.offsetTop}px)` };
    row.animate(
      [
        { ...from, opacity: Number(oldTops.has(row)) },
        { transform: 'none', opacity: 1 },
      ],
      { duration: MOVE_MS, easing: 'cubic-bezier(0.5, 0, 0.2, 1.15)' },
    );
  }
}
