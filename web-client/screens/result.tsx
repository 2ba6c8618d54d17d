import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { UnlessHostAway } from '../components/absences.tsx';
import { Heading } from '../components/heading.tsx';
import { Overlay } from '../components/overlay.tsx';
import { isLongList, Standings } from '../components/standings.tsx';
import { dropLateTaps } from '../double-tap.ts';
import { messages } from '../i18n/messages.ts';
import { play } from '../kit/sound.ts';
import { PartyButtons } from '../party/party-buttons.tsx';
import { Scoreboard } from '../party/scoreboard.tsx';
import { peopleOf } from '../room/people.ts';
import { finishersOf, verdictOn } from '../room/placings.ts';
import { LOST, WON } from '../room/sounds.ts';
import { urlOf } from '../route.ts';
import type { ScreenProps } from './screen-props.ts';

/** The card after a match. It appears after the game's last animation, and can be hidden to look at the board. */
export function Result(props: ScreenProps): JSX.Element | null {
  const { session, room, game } = props;
  const finishers = finishersOf(peopleOf(room), room.standings ?? [], session.me.value, game.client.words);
  const {
    headline,
    detail,
    afterMs,
    unscored,
    rematches = [{ label: messages.match.rematch, options: {} }],
  } = verdictOn(session.view.value, finishers, game.client);
  const [state, setState] = useState<'waiting' | 'shown' | 'aside'>('waiting');
  const own = room.standings?.filter(({ member }) => member === session.me.value) ?? [];
  const lost = own.length > 0 && own.every(({ rank }) => rank > 1);
  useEffect(() => {
    const timer = setTimeout(() => {
      setState('shown');
      play(lost ? LOST : WON);
    }, afterMs);
    return () => clearTimeout(timer);
  }, [afterMs, lost]);

  // A card with no delay is the answer to a button, and surprises nobody.
  const interrupts = state !== 'waiting' && afterMs > 0;
  useLayoutEffect(() => (interrupts ? dropLateTaps() : undefined), [interrupts]);

  if (state === 'waiting') return null;
  if (state === 'aside') {
    return (
      <button type="button" class="primary show-result" onClick={() => setState('shown')}>
        {messages.match.show}
      </button>
    );
  }
  return (
    <Overlay>
      <section class="card result panel" aria-label={headline} data-long={!unscored && isLongList(finishers)}>
        <div role="status">
          <Heading>{headline}</Heading>
          <p class="muted">{detail}</p>
        </div>
        {!unscored && <Standings finishers={finishers} game={game.client.words} />}
        <footer>
          {session.isHost.value ? (
            <>
              {rematches.map(({ label, options }, index) => (
                <button
                  key={label}
                  type="button"
                  class={index === 0 ? 'primary' : undefined}
                  onClick={() => session.send({ type: 'start', options })}
                >
                  {label}
                </button>
              ))}
              {room.settings.party && <PartyButtons session={session} room={room} />}
              <button type="button" onClick={() => session.send({ type: 'stop' })}>
                {messages.match.lobby}
              </button>
            </>
          ) : (
            <p class="muted">
              <UnlessHostAway {...props}>{messages.match.waitingForRematch}</UnlessHostAway>
            </p>
          )}
          {!session.route.tv && (
            <div class="asides">
              <button type="button" class="quiet" onClick={() => setState('aside')}>
                {messages.match.hide}
              </button>
              {room.replay && (
                <a class="display" href={urlOf(`replay/${room.replay}`).href} target="_blank" rel="noreferrer">
                  {messages.match.watchAgain}
                </a>
              )}
            </div>
          )}
        </footer>
      </section>
      {session.route.tv && <Scoreboard room={room} />}
    </Overlay>
  );
}
