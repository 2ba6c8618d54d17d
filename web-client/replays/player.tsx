import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { everyFrame } from '../kit/canvas.ts';
import { Heading } from '../parts/heading.tsx';
import { Mounted } from '../parts/mounted.tsx';
import { Ending } from './ending.tsx';
import { type Showing, save } from './files.ts';
import { dayOf } from './format.ts';
import { listenToKeys } from './keys.ts';
import { PageBar } from './page-bar.tsx';
import { Projector } from './projector.ts';
import { Reel } from './reel.ts';
import { replayTable } from './table.ts';
import { Transport } from './transport.tsx';
import { replayWords } from './words/words.ts';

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
          {replayWords.replay} · {dayOf(replay.endedAt)}
        </p>
        <button type="button" class="small" onClick={() => save(showing)}>
          {replayWords.save}
        </button>
      </PageBar>
      <main>
        <Mounted key={run.id} class="board" tabIndex={-1} mount={(element) => game.client.mountMatch(element, table)} />
        {projector.ended.value && <Ending showing={showing} projector={projector} table={table} />}
      </main>
      <footer>
        {replay.cut && <p class="muted hint">{replayWords.cut}</p>}
        <Transport projector={projector} />
      </footer>
    </div>
  );
}
