import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoomMessage } from '../../shared/protocol.ts';
import { prefersReducedMotion } from '../kit/media-queries.ts';
import { Faces } from './faces.tsx';
import { Fit } from './fit.tsx';
import { headCount } from './head-count.ts';
import { guestsOf, playersOf } from './players.ts';

const SPOTLIGHT_MS = 1500;
/** More names than this are set closer together, which lets them be larger. */
const MAX_SPACED = 60;

/** The big screen's view of everyone in the room, as large as fits. A spotlight moves from name to name. */
export function Wall({ room }: { room: RoomMessage }): JSX.Element {
  return (
    <section class={guestsOf(room).length > MAX_SPACED ? 'wall panel dense' : 'wall panel'}>
      <h2>{headCount(room)}</h2>
      <Fit maxRem={2.6}>
        <SpotlitFaces room={room} />
      </Fit>
    </section>
  );
}

function SpotlitFaces({ room }: { room: RoomMessage }): JSX.Element {
  const [share, setShare] = useState<number>();
  useEffect(() => {
    if (prefersReducedMotion()) return;
    const timer = setInterval(() => setShare(Math.random()), SPOTLIGHT_MS);
    return () => clearInterval(timer);
  }, []);
  const players = playersOf(room);
  return <Faces room={room} lit={share === undefined ? null : players[Math.floor(share * players.length)]?.id} />;
}
