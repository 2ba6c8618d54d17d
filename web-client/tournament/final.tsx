import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Finalist, ShownFinal } from '../../shared/tournament-show.ts';
import { GuardedMount } from '../components/game-mount.tsx';
import { Heading } from '../components/heading.tsx';
import { Logo } from '../components/logo.tsx';
import { messages } from '../i18n/messages.ts';
import { NameTag } from '../kit/badge.tsx';
import { language } from '../kit/language.ts';
import { lookOf } from '../kit/looks.ts';
import type { LoadedReplay } from '../replays/files.ts';
import { replayMessages } from '../replays/i18n/messages.ts';
import { ReplayPlayback, SPEEDS, tickWhilePlaying } from '../replays/playback.ts';
import { replayTable } from '../replays/table.ts';
import { ReplayTimeline } from '../replays/timeline.ts';
import { tournamentMessages } from './i18n/messages.ts';
import { Podium } from './podium.tsx';
import { ResultsLink } from './results.tsx';
import '../show/clip.css';

export interface Runner extends Finalist {
  readonly look: number;
  readonly loaded: LoadedReplay;
}

type Lane = Runner & { readonly playback: ReplayPlayback };

/** How long the last boards stay up before the podium. */
const REST_MS = 2500;

export function Final({
  title,
  final,
  runners,
}: {
  title: string;
  final: ShownFinal;
  runners: readonly Runner[];
}): JSX.Element {
  const [isOver, setOver] = useState(false);
  if (isOver) return <Podium title={title} runners={runners} watchAgain={() => setOver(false)} />;
  return <Race final={final} runners={runners} finish={() => setOver(true)} />;
}

function laneOf(runner: Runner): Lane {
  const playback = new ReplayPlayback(new ReplayTimeline(runner.loaded.replay.changes));
  playback.playing.value = false;
  return { ...runner, playback };
}

/** The finalists' replays side by side, which start, pause and change speed together. */
function Race({
  final,
  runners,
  finish,
}: {
  final: ShownFinal;
  runners: readonly Runner[];
  finish(): void;
}): JSX.Element {
  const [lanes] = useState(() => runners.map(laneOf));
  const [stage, setStage] = useState<'ready' | 'playing' | 'paused'>('ready');
  const [speed, setSpeed] = useState(1);
  useLayoutEffect(() => {
    for (const { playback } of lanes) {
      playback.chosenSpeed.value = speed;
      playback.playing.value = stage === 'playing' && !playback.ended.peek();
    }
  }, [lanes, stage, speed]);
  const allEnded = lanes.every(({ playback }) => playback.ended.value);
  useLayoutEffect(() => {
    const timer = allEnded ? setTimeout(finish, REST_MS) : undefined;
    return () => clearTimeout(timer);
  }, [allEnded, finish]);
  // Pacman has a layout for a narrow column. Other games are drawn as the big screen's clips are, two by two.
  const hasClips = runners.some(({ loaded }) => loaded.replay.game !== 'pacman');
  const labels = { ready: tournamentMessages.startFinal, playing: messages.bar.pause, paused: replayMessages.play };
  return (
    <main class="tournament tournament-final">
      <header>
        <Logo />
        <Heading>{tournamentMessages.final}</Heading>
        <bdi class="muted display">{tournamentMessages.match(final.maze, final.seed)}</bdi>
      </header>
      <ol class="tournament-lanes" data-clips={hasClips}>
        {lanes.map((lane) => (
          <LaneBoard key={lane.replay} {...lane} isClip={hasClips} />
        ))}
      </ol>
      <footer>
        <ResultsLink />
        <button type="button" class="primary" onClick={() => setStage(stage === 'playing' ? 'paused' : 'playing')}>
          {labels[stage]}
        </button>
        <select
          aria-label={replayMessages.speed}
          value={speed}
          onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
        >
          {SPEEDS.map((one) => (
            <option key={one} value={one}>
              {one.toLocaleString(language)}×
            </option>
          ))}
        </select>
        <button type="button" onClick={finish}>
          {tournamentMessages.podium}
        </button>
      </footer>
    </main>
  );
}

function LaneBoard({ name, look, playback, loaded: { game }, isClip }: Lane & { isClip: boolean }): JSX.Element {
  useLayoutEffect(() => tickWhilePlaying(playback), [playback]);
  const segment = playback.segment.value;
  const table = useMemo(() => replayTable(playback, segment, game.client.words), [playback, segment, game]);
  const board = (
    <GuardedMount
      key={segment.id}
      class={isClip ? 'clip-board' : 'tournament-board'}
      mount={(element) => game.client.mountMatch(element, table)}
    />
  );
  return (
    <li style={{ '--colour': lookOf(look).colour }} data-ended={playback.ended.value}>
      <h2>
        <NameTag look={look} name={name} />
      </h2>
      {isClip ? (
        <div class="clip" inert>
          {board}
        </div>
      ) : (
        board
      )}
    </li>
  );
}
