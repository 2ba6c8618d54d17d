import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Card } from '../evening/card.tsx';
import { Heading } from '../parts/heading.tsx';
import { Mounted } from '../parts/mounted.tsx';
import { catchFocus, Veil } from '../parts/veil.tsx';
import { playSounds } from '../room/sounds.ts';
import { tableOf } from '../room/table.ts';
import { words } from '../words/words.ts';
import { MatchBar } from './match-bar.tsx';
import { Result } from './result.tsx';
import type { ScreenProps } from './screen-props.ts';

export function Match(props: ScreenProps): JSX.Element {
  const { visit, room, game } = props;
  const { client } = game;
  const hasView = useComputed(() => visit.view.value !== null).value;
  useEffect(() => playSounds(visit, game), [visit, game]);
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    // The button that started the match is gone.
    if (hasView) catchFocus(main.current?.querySelector<HTMLElement>('.board'));
  }, [hasView]);
  const countdown = visit.countdown.value;
  return (
    <div
      class={visit.route.tv ? 'match tv' : 'match'}
      data-phase={countdown > 0 ? 'countdown' : room.card ? 'card' : room.phase}
    >
      <MatchBar {...props} />
      <main ref={main}>
        {hasView && (
          <Mounted
            class="board"
            tabIndex={-1}
            mount={(element) => client.mountMatch(element, tableOf(visit, client.words))}
          />
        )}
        {countdown > 0 && (
          <p class="countdown display" role="timer" key={countdown}>
            {countdown}
          </p>
        )}
        {room.card && hasView && <Card {...props} card={room.card} />}
        {room.phase === 'paused' && !room.card && hasView && <Paused {...props} />}
        {room.phase === 'over' && hasView && <Result {...props} />}
      </main>
    </div>
  );
}

function Paused({ visit, room: { pausedBy } }: ScreenProps): JSX.Element {
  const { restarted, notSaving, pausedHint } = words.match;
  const isHost = visit.isHost.value;
  const reason = pausedBy === 'restart' ? restarted : pausedBy === 'storage' ? notSaving : !isHost && pausedHint;
  return (
    <Veil>
      <section class="card panel stack">
        <Heading>{words.match.paused}</Heading>
        {reason && <p class="muted">{reason}</p>}
        {isHost && pausedBy !== 'storage' && (
          <button type="button" class="primary" onClick={() => visit.send({ type: 'resume' })}>
            {words.bar.resume}
          </button>
        )}
      </section>
    </Veil>
  );
}
