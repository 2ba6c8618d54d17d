/**
 * Draws the members who walk on a canvas over the yard. As elements, each would be a layer of its own, and a frame would cost twice
 * as much. The canvas is hidden, and draws nothing, while everyone is in their place.
 */
import type { MemberId } from '../../../shared/protocol.ts';
import { addLayer, type Box, observeBox } from '../../kit/canvas.ts';
import { createFrameLoop } from '../../kit/frame-loop.ts';
import type { Unmount } from '../../kit/game-client.ts';
import type { Point } from '../../kit/math.ts';
import { prefersReducedMotion } from '../../kit/media-queries.ts';
import { type Cue, play } from '../../kit/sound.ts';
import { createSpriteRenderer, type Sprite } from '../../kit/sprites.ts';
import type { PageSession } from '../../room/page-session.ts';
import { type Bounds, positionAt } from './stride.ts';
import { figureSprite, fireflySprite, nameSprites, WALKER_HEIGHT } from './walker-sprites.ts';
import { Walkers } from './walkers.ts';

const CAUGHT: Cue = { notes: [15, 22], ms: 70, wave: 'sine', loudness: 0.6 };

/** `element` covers `yard`, in which each member's figure has their id as `data-member`. */
export function mountWalking(element: HTMLElement, yard: Element, session: PageSession): Unmount {
  const layer = addLayer(element);
  layer.canvas.hidden = true;
  const placeOf = (member: MemberId): Element | null => yard.querySelector(`[data-member="${CSS.escape(member)}"]`);
  const homeOf = (member: MemberId): Point | undefined => {
    const figure = placeOf(member)?.querySelector('.figure')?.getBoundingClientRect();
    const { x, y } = element.getBoundingClientRect();
    return figure && { x: figure.x + figure.width / 2 - x, y: figure.y + figure.height / 2 - y };
  };
  let bounds: Bounds = { left: 0, top: 0, right: 0, bottom: 0 };
  const walkers = new Walkers({ homeOf, bounds: () => bounds });
  let draw: ((now: number) => void) | undefined;
  /** The place that each walker has left. A change of team gives them a new one. */
  const roaming = new Map<MemberId, Element | null>();

  const fit = (box: Box): void => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const margin = (WALKER_HEIGHT * rem) / 2;
    bounds = { left: margin, top: margin, right: box.width - margin, bottom: box.height - margin - 1.7 * rem };
    const drawSprites = createSpriteRenderer(layer, box);
    const nameSprite = nameSprites(layer, rem);
    draw = (now): void => {
      const isCalm = prefersReducedMotion();
      const sprites: Sprite[] = walkers.firefly ? [fireflySprite(walkers.firefly, rem, now, isCalm)] : [];
      for (const member of session.room.peek()?.members ?? []) {
        const walker = walkers.all.get(member.id);
        if (!walker) continue;
        sprites.push(figureSprite(walker, member.colour, rem, now, isCalm));
        sprites.push(nameSprite(positionAt(walker.stride, now), member, walkers.catches.get(member.id)));
      }
      layer.clearRect(0, 0, layer.canvas.width, layer.canvas.height);
      drawSprites(sprites);
    };
  };

  const frames = createFrameLoop(() => {
    const now = performance.now();
    if (walkers.update(now, !prefersReducedMotion())) play(CAUGHT);
    for (const [member, place] of roaming) {
      if (walkers.all.has(member) && place?.isConnected !== false) continue;
      place?.removeAttribute('data-roaming');
      roaming.delete(member);
    }
    for (const member of walkers.all.keys()) {
      if (roaming.has(member)) continue;
      const place = placeOf(member);
      place?.setAttribute('data-roaming', '');
      roaming.set(member, place);
    }
    if (layer.canvas.hidden !== (roaming.size === 0)) layer.canvas.hidden = roaming.size === 0;
    draw?.(now);
    return roaming.size > 0;
  });
  const stops = [
    observeBox(element, fit),
    session.listen((message) => {
      if (message.type !== 'walk') return;
      walkers.walk(message.member, message, performance.now());
      frames.wake();
    }),
    frames.stop,
  ];
  return () => {
    for (const stop of stops) stop();
    layer.canvas.remove();
  };
}
