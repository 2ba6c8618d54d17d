import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { UnlessHostAway } from '../components/absences.tsx';
import { Heading } from '../components/heading.tsx';
import { Overlay } from '../components/overlay.tsx';
import { isLongList, Standings } from '../components/standings.tsx';
import { dropLateTaps } from '../double-tap.ts';
import { messages } from '../i18n/messages.ts';
import type { Cue, Verdict } from '../kit/game-client.ts';
import { play } from '../kit/sound.ts';
import { partyMessages } from '../party/i18n/messages.ts';
import { PartyButtons } from '../party/party-buttons.tsx';
import { ranksOf } from '../party/ranks.ts';
import { peopleOf } from '../room/people.ts';
import { type Finisher, finishersOf, plainVerdict, verdictOn } from '../room/placings.ts';
import { LOST, WON } from '../room/sounds.ts';
import { urlOf } from '../route.ts';
import type { ScreenProps } from './screen-props.ts';

/** How long a result waits for the last view of its match. */
const LAST_VIEW_MS = 1000;

/** The card after a match. */
export function Result(props: ScreenProps): JSX.Element {
  const { room, game, show } = props;
  const { finishers, verdict, cue } = endingOf(props);
  const { headline, detail, afterMs, unscored } = verdict;
  const card = (putAside: () => void): JSX.Element => (
    <section class="card result panel" aria-label={headline} data-long={!unscored && isLongList(finishers)}>
      <div role="status">
        <Heading>{headline}</Heading>
        <p class="muted">{detail}</p>
      </div>
      {!unscored && <Standings finishers={finishers} game={game.client.words} />}
      {!show && <NightSoFar {...props} />}
      <footer>
        <NextMatch {...props} rematches={verdict.rematches} />
        {!show && <Asides room={room} putAside={putAside} />}
      </footer>
    </section>
  );
  return (
    // A card with no delay is the answer to a button, and surprises nobody.
    <ResultOverlay afterMs={afterMs} cue={cue} interrupts={afterMs > 0 || room.cutShort}>
      {(putAside) =>
        show ? (
          <show.WithHighlight {...props} headline={headline}>
            {card(putAside)}
            <show.MovingScores {...props} />
          </show.WithHighlight>
        ) : (
          card(putAside)
        )
      }
    </ResultOverlay>
  );
}

/** At a party: what the match has earned this member, and where that puts them. */
function NightSoFar({ session, room }: ScreenProps): JSX.Element | null {
  const [me, scores] = [session.me.value ?? '', room.night?.scores ?? []];
  const [gained, rank] = [room.recap?.gained?.[me], ranksOf(scores).find(({ members }) => members.includes(me))];
  if (!room.settings.party || gained === undefined || !rank) return null;
  return (
    <p class="night-so-far display">
      +{messages.party.points(gained)} · {messages.party.tonight} ·{' '}
      {partyMessages.scores.yourPlace(rank.place, scores.length)}
    </p>
  );
}

/** How the match that is shown ended, and the sound of that for this member. */
export function endingOf({ session, room, game }: ScreenProps): { finishers: Finisher[]; verdict: Verdict; cue: Cue } {
  const finishers = finishersOf(peopleOf(room), room.standings ?? [], session.me.value, game.client.words);
  const view = session.view.value;
  const isShown = view !== null && !room.cutShort && !room.covered;
  const own = finishers.filter(({ member }) => member === session.me.value);
  const lost = own.length > 0 && own.every(({ rank }) => rank > 1);
  const verdict = isShown ? verdictOn(view, finishers, game.client) : plainVerdict();
  return {
    finishers,
    // Only the last view says how long the game's last animation is.
    verdict: isShown && session.awaitsLastView.value ? { ...verdict, afterMs: LAST_VIEW_MS } : verdict,
    cue: lost ? LOST : WON,
  };
}

interface OverlayProps {
  readonly afterMs: number;
  readonly cue?: Cue;
  /** It may appear under a finger that is still playing. */
  readonly interrupts?: boolean;
  children(putAside: () => void): ComponentChildren;
}

/** Appears after the game's last animation, and can be put aside to look at the board. */
export function ResultOverlay({ afterMs, cue, interrupts, children }: OverlayProps): JSX.Element | null {
  const [state, setState] = useState<'waiting' | 'shown' | 'aside'>('waiting');
  const waiting = state === 'waiting';
  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => {
      setState('shown');
      if (cue) play(cue);
    }, afterMs);
    return () => clearTimeout(timer);
  }, [waiting, afterMs, cue]);
  useLayoutEffect(() => (interrupts && !waiting ? dropLateTaps() : undefined), [interrupts, waiting]);

  if (waiting) return null;
  if (state === 'shown') return <Overlay>{children(() => setState('aside'))}</Overlay>;
  return (
    <button type="button" class="primary show-result" onClick={() => setState('shown')}>
      {messages.match.show}
    </button>
  );
}

/** The host's buttons, or whom the others are waiting for. */
export function NextMatch({
  session,
  room,
  rematches = [{ label: messages.match.rematch, options: {} }],
}: ScreenProps & Pick<Verdict, 'rematches'>): JSX.Element {
  if (!session.isHost.value) {
    return (
      <p class="muted">
        <UnlessHostAway session={session} room={room}>
          {messages.match.waitingForRematch}
        </UnlessHostAway>
      </p>
    );
  }
  return (
    <>
      {rematches.map(({ label, options }, index) => (
        <button
          key={label}
          type="button"
          class={index === 0 && !room.schedule ? 'primary' : undefined}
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
  );
}

export function Asides({ room, putAside }: Pick<ScreenProps, 'room'> & { putAside(): void }): JSX.Element {
  return (
    <div class="asides">
      <button type="button" class="quiet" onClick={putAside}>
        {messages.match.hide}
      </button>
      {room.replay && (
        <a class="display" href={urlOf(`replay/${room.replay}`).href} target="_blank" rel="noreferrer">
          {messages.match.watchAgain}
        </a>
      )}
    </div>
  );
}
