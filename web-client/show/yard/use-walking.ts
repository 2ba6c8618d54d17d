import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { MemberId } from '../../../shared/protocol.ts';
import { distance, type Point } from '../../kit/math.ts';
import { type Cue, play } from '../../kit/sound.ts';
import type { PageSession } from '../../room/page-session.ts';
import { Walkers } from './walkers.ts';

const CHECK_MS = 100;
/** How near a figure must come to the firefly, as a share of the screen's width. */
const REACH = 0.03;
/** With many walkers the firefly would be caught at once, so it waits this long in each new place. */
const SAFE_MS = 900;
const CAUGHT: Cue = { notes: [15, 22], ms: 70, wave: 'sine', loudness: 0.6 };

export interface Firefly {
  /** Where it is, in shares of the yard's width and height. It is there only while someone walks. */
  readonly place: Point | null;
  readonly catches: Readonly<Record<MemberId, number>>;
}

/** Lets members walk their figures in `yard` and over the rest of the lobby, and gives them a firefly to chase. */
export function useWalking(session: PageSession, yard: RefObject<HTMLElement | null>): Firefly {
  const [firefly, setFirefly] = useState<Firefly>({ place: null, catches: {} });
  const latest = useRef(firefly);
  latest.current = firefly;
  useEffect(() => {
    const element = yard.current as HTMLElement;
    const find = (member: MemberId): HTMLElement | undefined =>
      element.querySelector<HTMLElement>(`[data-member="${CSS.escape(member)}"]`) ?? undefined;
    const walkers = new Walkers(element.closest('.lobby') ?? element, find);
    let placedAt = 0;
    let box = element.getBoundingClientRect();
    let checks = 0;

    const check = (): void => {
      const now = performance.now();
      const positions = walkers.positions(now);
      // People come and go, and the names are fitted again.
      if (positions.length > 0 && checks++ % 5 === 0) {
        box = element.getBoundingClientRect();
        walkers.remeasure(now);
      }
      walkers.tidy(now);
      const { place, catches } = latest.current;
      if (positions.length === 0) return void (place && setFirefly({ place: null, catches }));
      const target = place && { x: box.left + place.x * box.width, y: box.top + place.y * box.height };
      const [catcher] = positions.find(([, at]) => target && distance(at, target) < REACH * innerWidth) ?? [];
      if (place && (!catcher || now < placedAt + SAFE_MS)) return;
      if (catcher) play(CAUGHT);
      placedAt = now;
      setFirefly({
        place: { x: 0.1 + 0.8 * Math.random(), y: 0.25 + 0.62 * Math.random() },
        catches: catcher ? { ...catches, [catcher]: (catches[catcher] ?? 0) + 1 } : catches,
      });
    };
    const timer = setInterval(check, CHECK_MS);
    const stop = session.listen((message) => message.type === 'walk' && walkers.walk(message, performance.now()));
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [session, yard]);
  return firefly;
}
