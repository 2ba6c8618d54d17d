import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { SeatId } from '../../shared/game.ts';
import { GuardedMount } from '../components/game-mount.tsx';
import type { LoadedGame } from '../load-game.ts';
import { ReplayPlayback, tickWhilePlaying } from '../replays/playback.ts';
import { replayTable } from '../replays/table.ts';
import type { ReplayTimeline } from '../replays/timeline.ts';
import './clip.css';

interface Props {
  readonly game: LoadedGame;
  readonly timeline: ReplayTimeline;
  /** The position at which it starts. */
  readonly from: number;
  readonly mode: 'once' | 'loop' | 'still';
  /** The player to watch. */
  readonly seat?: SeatId;
}

/** How long a loop rests on its last view. */
const REST_MS = 1200;

/** A part of a recorded match on the game's own screen, with every secret that it holds and no controls. It plays what it was first given. */
export function Clip({ game, timeline, from, mode, seat }: Props): JSX.Element {
  const [playback] = useState(() => {
    const made = new ReplayPlayback(timeline);
    made.secrets.value = true;
    made.playing.value = mode !== 'still';
    made.seek(from);
    return made;
  });
  useLayoutEffect(() => tickWhilePlaying(playback), [playback]);
  const restarts = mode === 'loop' && playback.ended.value;
  useLayoutEffect(() => {
    const timer = restarts ? setTimeout(() => playback.toggle(), REST_MS) : undefined;
    return () => clearTimeout(timer);
  }, [playback, restarts]);
  const segment = playback.segment.value;
  const table = useMemo(() => replayTable(playback, segment, game.client.words, seat), [playback, segment, game, seat]);
  return (
    <div class="clip" inert aria-hidden="true">
      <GuardedMount key={segment.id} class="clip-board" mount={(element) => game.client.mountMatch(element, table)} />
    </div>
  );
}
