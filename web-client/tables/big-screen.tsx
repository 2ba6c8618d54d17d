import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Waiting } from '../components/absences.tsx';
import { Invite } from '../components/invite.tsx';
import { messages } from '../i18n/messages.ts';
import { NameTag } from '../kit/badge.tsx';
import { Deadline } from '../kit/deadline.tsx';
import { play } from '../kit/sound.ts';
import { goalOf } from '../party/briefing-card.tsx';
import { Fit } from '../party/fit.tsx';
import { ScheduleStatus } from '../party/schedule-status.tsx';
import { WON } from '../room/sounds.ts';
import { Paused, Stage, shownPhase } from '../screens/match.tsx';
import { Brand, MatchBar } from '../screens/match-bar.tsx';
import { endingOf, NextMatch } from '../screens/result.tsx';
import { LazyDemo } from '../show/lazy-demo.ts';
import { backersOf } from './backing.tsx';
import { LastMinuteCall, NightLeft, roundName, Seconds, TimeLeft, useLastMinute } from './clocks.tsx';
import { tableMessages } from './i18n/messages.ts';
import { Names, peopleNamed } from './people.tsx';
import { FittedRanking, RankedBy } from './ranking.tsx';
import { readyCount } from './ready-count.ts';
import { endTitle, winnersLine } from './round-end.tsx';
import type { RoundProps } from './round-props.ts';
import { explained, stillPlaying, WatchedResult } from './table-result.tsx';
import { TableStrip, TableTiles } from './table-tiles.tsx';
import { TeamMeans } from './team-means.tsx';
import { useHasCover } from './use-has-cover.ts';
import { finalistsOf, isRoomPaused } from './whereabouts.ts';

const SHOWS = { card: Opening, featured: Featured, race: Race, tiles: Tiles, final: Final, points: Points };

/** A round on the big screen. */
export function BigScreen(props: RoundProps): JSX.Element {
  const { room, game, round } = props;
  const hurry = useLastMinute(props);
  const show = showOf(props, useEnded(props), useHasCover(props));
  const Show = SHOWS[show];
  const title = (
    <>
      <Brand room={room} />
      <p class="round-title display">{[roundName(props), game.title].filter(Boolean).join(' · ')}</p>
      <p class="round-clock display">
        {hurry && tableMessages.lastMinute}{' '}
        {round.left === undefined ? <NightLeft {...props} /> : <TimeLeft {...props} />}
      </p>
    </>
  );
  return (
    <div
      class="match tv in-round"
      data-phase={shownPhase(props)}
      data-show={show}
      data-covered={room.covered}
      data-hurry={hurry}
    >
      <MatchBar {...props} title={title} />
      <Show {...props} />
      <Waiting {...props} />
      <LastMinuteCall on={hurry} />
    </div>
  );
}

function showOf({ room, round }: RoundProps, ended: boolean, hasCover: boolean): keyof typeof SHOWS {
  if (ended) return 'points';
  if (room.card) return 'card';
  if (round.kind === 'final') return 'final';
  if (!room.match || (room.covered && !hasCover)) return 'tiles';
  return room.covered && round.ranking === 'tables' ? 'race' : 'featured';
}

/** Whether the round is over, and the last animation of the table that is shown has had its time. */
function useEnded(props: RoundProps): boolean {
  const isOver = props.round.points !== undefined;
  const afterMs = props.sawPlay && isOver ? endingOf(props).verdict.afterMs : 0;
  const [ended, setEnded] = useState(isOver);
  useEffect(() => {
    if (!isOver) return setEnded(false);
    if (ended) return;
    const timer = setTimeout(() => {
      setEnded(true);
      play(WON);
    }, afterMs);
    return () => clearTimeout(timer);
  }, [isOver, afterMs]);
  return isOver && ended;
}

function Invitation({ room }: RoundProps): JSX.Element | null {
  return room.settings.locked || room.settings.hideCode ? null : <Invite room={room} />;
}

function Opening(props: RoundProps): JSX.Element {
  const { session, room, game, round } = props;
  return (
    <main class="show">
      <section class="opening stack">
        <h1>{round.kind === 'final' ? tableMessages.final : game.title}</h1>
        <p class="goal">{goalOf(game, session.view.value)}</p>
        <p class="display readiness-count">
          {readyCount(props)}{' '}
          <Deadline at={room.card?.left ?? 0} now={() => session.sinceRoom()} format={messages.party.seconds} />
        </p>
        <Invitation {...props} />
      </section>
      <section class="line-up stack">
        <LazyDemo {...props} />
        {round.kind === 'final' ? <Finalists {...props} /> : <TableTiles {...props} />}
      </section>
    </main>
  );
}

function Board(props: RoundProps): JSX.Element {
  const { phase } = props.room;
  return (
    <Stage {...props}>
      {phase === 'paused' && <Paused {...props} />}
      {phase === 'over' && <WatchedResult {...props} />}
    </Stage>
  );
}

function Featured(props: RoundProps): JSX.Element {
  const { room, where } = props;
  return (
    <>
      <aside class="leaders stack">
        <RankedBy {...props} />
        <FittedRanking {...props} />
        <Invitation {...props} />
      </aside>
      <div class="featured">
        <h2>
          {where.shown && tableMessages.table(where.shown.id)}
          {where.shown?.friendly && ` · ${tableMessages.friendly}`}
        </h2>
        {/* A covered board has little to show but its players. */}
        {!room.covered && <Names room={room} ids={where.shown?.members ?? []} letters={130} />}
      </div>
      <Board {...props} />
      <footer class="stack">
        <TableStrip {...props} />
        <TeamMeans {...props} />
      </footer>
    </>
  );
}

/** For tables that race each other on one puzzle: how far each has got, beside the puzzle as it began. */
function Race(props: RoundProps): JSX.Element {
  const { room, round } = props;
  return (
    <>
      <aside class="leaders stack">
        {round.kind === 'round' && <h2>{stillPlaying(props)}</h2>}
        <FittedRanking {...props} />
      </aside>
      <Stage {...props}>{isRoomPaused(room) && <Paused {...props} />}</Stage>
      <div class="race-notes">
        <p class="muted">{tableMessages.covered}</p>
        <Invitation {...props} />
      </div>
      <footer class="stack">
        {/* An arena's ranking has people in place of tables. */}
        {round.kind === 'arena' && <TableStrip {...props} />}
        <TeamMeans {...props} />
      </footer>
    </>
  );
}

/** For a game that has no board to show without giving its puzzle away. */
function Tiles(props: RoundProps): JSX.Element {
  const { session, room, round } = props;
  const countdown = session.countdown.value;
  const progress = round.kind === 'round' && stillPlaying(props);
  return (
    <>
      <main class="show">
        <FittedRanking {...props} />
        <section class="stack">
          <h2>{room.phase === 'paused' ? messages.match.paused : countdown || progress}</h2>
          <TableTiles {...props} />
          <Invitation {...props} />
        </section>
      </main>
      <footer>
        <TeamMeans {...props} />
      </footer>
    </>
  );
}

function Final(props: RoundProps): JSX.Element {
  return (
    <>
      <Board {...props} />
      <footer>
        <Finalists {...props} />
      </footer>
    </>
  );
}

function Finalists(props: RoundProps): JSX.Element {
  const { room, round } = props;
  const left = round.backing?.left ?? 0;
  const finalists = peopleNamed(room, finalistsOf(room));
  const most = Math.max(1, ...finalists.map(({ id }) => backersOf(round, id)));
  const hasBackers = room.members.some(({ id, role }) => role === 'player' && !finalistsOf(room).includes(id));
  return (
    <section class="final-field" data-many={finalists.length > 6}>
      {hasBackers && left > 0 && (
        <h2>
          {tableMessages.backOnPhone} <Seconds {...props} left={left} />
        </h2>
      )}
      <ul>
        {finalists.map(({ id, name, colour }) => (
          <li key={id} style={{ '--progress': `${(100 * backersOf(round, id)) / most}%` }}>
            <NameTag look={colour} name={name} />
            {hasBackers && <small class="display">{tableMessages.backers(backersOf(round, id))}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Points(props: RoundProps): JSX.Element | null {
  const { session, room, round, show } = props;
  const headline = winnersLine(props) ?? explained(props, endingOf(props).verdict).headline;
  const isOneTable = props.scored.length === 1 && round.kind !== 'arena';
  if (!show) return null;
  return (
    <show.WithHighlight {...props} headline={isOneTable ? headline : endTitle(props)}>
      <main class="show">
        <section class="stack">
          <h1>{endTitle(props)}</h1>
          {isOneTable && <p class="goal">{headline}</p>}
          <RankedBy {...props} />
          <FittedRanking {...props} />
        </section>
        <Fit maxRem={1.9}>
          <show.MovingScores {...props} />
        </Fit>
      </main>
      <footer>{room.schedule ? <ScheduleStatus session={session} room={room} /> : <NextMatch {...props} />}</footer>
    </show.WithHighlight>
  );
}
