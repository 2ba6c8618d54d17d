import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Mounted } from '../components/game-mount.tsx';
import { Heading } from '../components/heading.tsx';
import { everyFrame } from '../kit/canvas.ts';
import { Transport } from './controls.tsx';
import { type Showing, save } from './files.ts';
import { dayOf } from './format.ts';
import { replayMessages } from './i18n/messages.ts';
import { listenToKeys } from './keys.ts';
import { PageBar } from './page-bar.tsx';
import { Projector } from './playback.ts';
import { Ending } from './result.tsx';
import { replayTable } from './table.ts';
import { Reel } from './timeline.ts';

export function Player({ showing }: { showing: Showing }): JSX.Element {
  const { replay, game } = showing;
  const [projector] = useState(() => new Projector(new Reel(replay.changes)));
  useLayoutEffect(() => everyFrame((now) => projector.tick(now)), [projector]);
  useLayoutEffect(() => listenToKeys(projector), [projector]);
  const run = projector.run.value;
  const table = useMemo(() => replayTable(projector, run, game.client.words), [projector, run, game]);
  return (
    <div class="match replay" data-phase={table.stage.value}>
      <PageBar>
        <Heading>{game.title}</Heading>
        <p class="muted hint">
          {replayMessages.replay} · {dayOf(replay.endedAt)}
        </p>
        <button type="button" class="small" onClick={() => save(showing)}>
          {replayMessages.save}
        </button>
      </PageBar>
      <main>
        <Mounted key={run.id} class="board" tabIndex={-1} mount={(element) => game.client.mountMatch(element, table)} />
        {projector.ended.value && <Ending showing={showing} projector={projector} table={table} />}
      </main>
      <footer>
        {replay.cut && <p class="muted hint">{replayMessages.cut}</p>}
        <Transport projector={projector} />
      </footer>
    </div>
  );
}
