import type { JSX } from 'preact';
import { prefersReducedMotion } from '../kit/media-queries.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { partyMessages } from '../party/i18n/messages.ts';
import type { ScreenProps } from '../screens/screen-props.ts';
import { Clip } from './clip.tsx';
import { fetchTimeline } from './fetch-timeline.ts';

/** A few seconds of bots playing the chosen game, or a still of them if motion is reduced. A game may have none. */
export function Demo({ room, game }: ScreenProps): JSX.Element | null {
  const path = `api/demos/${game.id}?options=${encodeURIComponent(JSON.stringify(room.options))}`;
  const timeline = useLoaded(path, fetchTimeline);
  if (!timeline || timeline instanceof Error) return null;
  const isStill = prefersReducedMotion();
  return (
    <figure class="demo">
      <figcaption class="display">{partyMessages.show.demo}</figcaption>
      <Clip
        game={game}
        timeline={timeline}
        from={isStill ? timeline.length / 2 : 0}
        mode={isStill ? 'still' : 'loop'}
        seat={timeline.entryAt(0).moment.cast[0]?.seat}
      />
    </figure>
  );
}
