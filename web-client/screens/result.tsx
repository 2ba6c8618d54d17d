import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { NightButtons } from '../evening/host-tools.tsx';
import { Scoreboard } from '../evening/scoreboard.tsx';
import { play } from '../kit/sound.ts';
import { Heading } from '../parts/heading.tsx';
import { Standings } from '../parts/standings.tsx';
import { Veil } from '../parts/veil.tsx';
import { LOST, WON } from '../room/sounds.ts';
import { occupantsOf } from '../room/table.ts';
import { urlOf } from '../route.ts';
import { words } from '../words/words.ts';
import type { ScreenProps } from './screen-props.ts';

/** The card after a match. It waits for the game's last animation, and can be put aside to study the board. */
export function Result(props: ScreenProps): JSX.Element | null {
  const { visit, room, game } = props;
  const {
    headline,
    detail,
    afterMs,
    rematches = [{ label: words.match.rematch, options: {} }],
  } = game.client.verdict(visit.view.value, occupantsOf(room, visit.me.value, game.client.words));
  const [state, setState] = useState<'waiting' | 'shown' | 'aside'>('waiting');
  const own = room.standings?.filter(({ member }) => member === visit.me.value) ?? [];
  const lost = own.length > 0 && own.every(({ rank }) => rank > 1);
  useEffect(() => {
    const timer = setTimeout(() => {
      setState('shown');
      play(lost ? LOST : WON);
    }, afterMs);
    return () => clearTimeout(timer);
  }, [afterMs, lost]);

  if (state === 'waiting') return null;
  if (state === 'aside') {
    return (
      <button type="button" class="primary show-result" onClick={() => setState('shown')}>
        {words.match.show}
      </button>
    );
  }
  return (
    <Veil>
      <section class="card result panel" aria-label={headline}>
        <div role="status">
          <Heading>{headline}</Heading>
          <p class="muted">{detail}</p>
        </div>
        <Standings seating={room} placings={room.standings ?? []} me={visit.me.value} game={game.client.words} />
        <footer>
          {visit.isHost.value ? (
            <>
              {rematches.map(({ label, options }, index) => (
                <button
                  key={label}
                  type="button"
                  class={index === 0 ? 'primary' : undefined}
                  onClick={() => visit.send({ type: 'start', options })}
                >
                  {label}
                </button>
              ))}
              {room.settings.party && <NightButtons visit={visit} room={room} />}
              <button type="button" onClick={() => visit.send({ type: 'stop' })}>
                {words.match.lobby}
              </button>
            </>
          ) : (
            <p class="muted">{words.match.waitingForRematch}</p>
          )}
          {!visit.route.tv && (
            <div class="asides">
              <button type="button" class="quiet" onClick={() => setState('aside')}>
                {words.match.hide}
              </button>
              {room.replay && (
                <a class="display" href={urlOf(`replay/${room.replay}`).href} target="_blank" rel="noreferrer">
                  {words.match.watchAgain}
                </a>
              )}
            </div>
          )}
        </footer>
      </section>
      {visit.route.tv && <Scoreboard room={room} />}
    </Veil>
  );
}
