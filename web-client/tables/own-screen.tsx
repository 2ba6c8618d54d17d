import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Waiting } from '../components/absences.tsx';
import { BriefingCard } from '../party/briefing-card.tsx';
import { sceneOf } from '../room/scene.ts';
import { Paused, Stage, shownPhase } from '../screens/match.tsx';
import { hasOwnPause, MatchBar } from '../screens/match-bar.tsx';
import { BackingCard } from './backing.tsx';
import { LastMinuteCall, roundName, useLastMinute } from './clocks.tsx';
import { HostControls, PauseButton } from './host-controls.tsx';
import { tableMessages } from './i18n/messages.ts';
import { PlaceButton } from './place-button.tsx';
import { Ranking } from './ranking.tsx';
import { readyCount } from './ready-count.ts';
import { RoundDialog, type Tab } from './round-dialog.tsx';
import { RoundEnd } from './round-end.tsx';
import type { RoundProps } from './round-props.ts';
import { tableName } from './table-list.tsx';
import { stillPlaying, TableResult, WatchedResult } from './table-result.tsx';
import { TeamMeans } from './team-means.tsx';
import { useHasCover } from './use-has-cover.ts';
import { WatchBar } from './watch-bar.tsx';

/** A round on a member's own phone or computer. */
export function OwnScreen(props: RoundProps): JSX.Element {
  const { session, room, round, where } = props;
  const scene = sceneOf(room, session.me.value);
  // What is open closes when the member is dealt in, or their match ends.
  const [opened, setOpened] = useState<{ scene: string; tab: Tab }>();
  if (opened && opened.scene !== scene) setOpened(undefined);
  const openTables = (): void => setOpened({ scene, tab: 'tables' });
  const hurry = useLastMinute(props);
  const watching = where.doing === 'watching' && !round.points;
  const gamePauses = hasOwnPause(props) && where.doing === 'playing';
  const hasCover = useHasCover(props);
  const hasNoBoard = !room.match || (room.covered && !hasCover);
  return (
    <div
      class="match in-round"
      data-phase={shownPhase(props)}
      data-doing={where.doing}
      data-covered={room.covered}
      data-hurry={hurry}
    >
      <MatchBar
        {...props}
        key={scene}
        title={<PlaceButton {...props} open={() => setOpened({ scene, tab: 'ranking' })} />}
        controls={!gamePauses && room.phase !== 'paused' && <PauseButton {...props} />}
      />
      <Stage {...props}>
        <Cards {...props} openTables={openTables} />
      </Stage>
      {watching && <Sidelines {...props} alone={!!hasNoBoard} />}
      {watching && <WatchBar {...props} openTables={openTables} />}
      <Waiting {...props} />
      <LastMinuteCall on={hurry} />
      {opened?.scene === scene && <RoundDialog {...props} first={opened.tab} close={() => setOpened(undefined)} />}
    </div>
  );
}

function Cards({ openTables, ...props }: RoundProps & { openTables(): void }): JSX.Element | null {
  const { room, round, where } = props;
  if (round.points) return <RoundEnd {...props} />;
  if (room.card && where.mayBack) return <BackingCard {...props} />;
  if (room.card) {
    return (
      <BriefingCard {...props} card={room.card}>
        <p class="seating display">{seatingOf(props)}</p>
      </BriefingCard>
    );
  }
  if (room.phase === 'paused') {
    return (
      <Paused {...props}>
        <HostControls {...props} />
      </Paused>
    );
  }
  if (room.phase !== 'over') return null;
  return where.doing === 'finished' ? <TableResult {...props} openTables={openTables} /> : <WatchedResult {...props} />;
}

function seatingOf(props: RoundProps): string {
  const { shown, doing } = props.where;
  if (!shown) return '';
  if (doing === 'playing' && props.round.kind === 'final' && !shown.friendly) return tableMessages.inFinal;
  const table = doing === 'playing' ? tableMessages.youAreAt(shown.id) : tableName(props, shown);
  // Whoever is not being asked to get ready is told whom the round is waiting for.
  const isWaiting = doing !== 'playing' || props.room.card?.ready.includes(props.session.me.value ?? '');
  const opening = isWaiting ? readyCount(props) : shown.friendly ? tableMessages.friendly : roundName(props);
  return [opening, table].filter(Boolean).join(' · ');
}

/** The ranking beside a watched board on a wide screen, or `alone` in place of a board that cannot be shown. */
function Sidelines({ alone, ...props }: RoundProps & { alone: boolean }): JSX.Element {
  return (
    <aside class="sidelines stack" data-alone={alone} aria-label={tableMessages.ranking}>
      <HostControls {...props} />
      {props.round.kind === 'round' && <p class="muted hint">{stillPlaying(props)}</p>}
      {props.room.covered && <p class="muted hint">{tableMessages.covered}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so a keyboard must be able to focus it. */}
      <div class="lists stack" tabIndex={0}>
        <TeamMeans {...props} />
        <Ranking {...props} />
      </div>
    </aside>
  );
}
