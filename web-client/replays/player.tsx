import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { GameMount } from '../components/game-mount.tsx';
import { Heading } from '../components/heading.tsx';
import { useRootClass } from '../kit/use-root-class.ts';
import { PlaybackControls } from './controls.tsx';
import { type LoadedReplay, saveReplay } from './files.ts';
import { formatDate } from './format.ts';
import { replayMessages } from './i18n/messages.ts';
import { listenToKeys } from './keys.ts';
import { PageBar } from './page-bar.tsx';
import { ReplayPlayback, tickWhilePlaying } from './playback.ts';
import { ReplayResult } from './result.tsx';
import { replayTable } from './table.ts';
import { ReplayTimeline } from './timeline.ts';
import { TurnPanel } from './turn-panel.tsx';

export function ReplayPlayer({ loaded }: { loaded: LoadedReplay }): JSX.Element {
  const { replay, game } = loaded;
  const [playback] = useState(() => new ReplayPlayback(new ReplayTimeline(replay.changes)));
  useLayoutEffect(() => tickWhilePlaying(playback), [playback]);
  useLayoutEffect(() => listenToKeys(playback), [playback]);
  useRootClass('in-match');
  const segment = playback.segment.value;
  const table = useMemo(() => replayTable(playback, segment, game.client.words), [playback, segment, game]);
  const log = replay.programLog?.programs.length ? replay.programLog : undefined;
  return (
    <div class={log ? 'match replay with-log' : 'match replay'} data-phase={table.stage.value}>
      <PageBar>
        <Heading>{game.title}</Heading>
        <p class="muted hint">
          {replayMessages.replay} · {formatDate(replay.endedAt)}
        </p>
        <button type="button" class="small" onClick={() => saveReplay(loaded)}>
          {replayMessages.save}
        </button>
      </PageBar>
      <main>
        <GameMount
          key={segment.id}
          class="board"
          tabIndex={-1}
          mount={(element) => game.client.mountMatch(element, table)}
        />
        {playback.ended.value && <ReplayResult loaded={loaded} playback={playback} table={table} />}
      </main>
      {log && <TurnPanel log={log} playback={playback} seatName={game.client.words.seat} />}
      <footer>
        {replay.cut && <p class="muted hint">{replayMessages.cut}</p>}
        <PlaybackControls playback={playback} log={log} />
      </footer>
    </div>
  );
}
