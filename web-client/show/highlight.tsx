import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { HIGHLIGHT_MS } from '../../shared/party-protocol.ts';
import { listen } from '../kit/listen.ts';
import { prefersReducedMotion } from '../kit/media-queries.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { FeatLine } from '../party/feat-line.tsx';
import { partyMessages } from '../party/i18n/messages.ts';
import type { ScreenProps } from '../screens/screen-props.ts';
import { Clip } from './clip.tsx';
import { fetchTimeline } from './fetch-timeline.ts';
import { gainedIn } from './moving-scores.tsx';
import './highlight.css';

/** How much of the replay comes before the moment itself. */
const LEAD_MS = 4000;
/** The results wait no longer than this for a replay. */
const LOADING_MS = 2000;
/** A page that opens late in a cup or a night skips the replay, unless the results would still get this long. */
const LEAST_RESULTS_MS = 3000;

interface Props extends ScreenProps {
  /** Who has won, so that nobody waits to learn it. */
  readonly headline: string;
  /** The results. */
  readonly children: ComponentChildren;
}

/** Replays the round's best feat, or else the end of the match that was shown, and then gives way to the results. Any button skips it. */
export function WithHighlight({ session, room, game, headline, children }: Props): JSX.Element {
  // The room may change while it plays, as when someone is removed.
  const [highlight] = useState(room.recap?.highlight);
  const gained = gainedIn(room);
  const [replay] = useState(highlight?.replay ?? (room.cutShort ? undefined : room.replay));
  const left = (room.schedule?.next?.left ?? Infinity) - session.sinceRoom();
  const isWanted = replay && Object.keys(gained).length > 0 && left > HIGHLIGHT_MS + LEAST_RESULTS_MS;
  const [isOver, setOver] = useState(!isWanted || prefersReducedMotion());
  useEffect(() => {
    const stopped = new AbortController();
    for (const type of ['click', 'keyup'] as const) listen(window, type, () => setOver(true), stopped.signal);
    return () => stopped.abort();
  }, []);
  const timeline = useLoaded(isOver ? undefined : `api/replays/${replay}`, fetchTimeline);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), timeline ? HIGHLIGHT_MS : LOADING_MS);
    return () => clearTimeout(timer);
  }, [timeline]);

  if (isOver || timeline instanceof Error) return <>{children}</>;
  const text = partyMessages.show;
  return (
    <section class="highlight">
      <header>
        <h1>{headline}</h1>
        <p class="kicker display">{highlight ? text.highlight : text.finish}</p>
      </header>
      {timeline && (
        <Clip
          game={game}
          timeline={timeline}
          from={(highlight ? timeline.positionAt(highlight.at) : timeline.length) - LEAD_MS}
          mode="once"
          seat={highlight?.seat}
        />
      )}
      {highlight && <FeatLine room={room} game={game} feat={highlight} />}
    </section>
  );
}
