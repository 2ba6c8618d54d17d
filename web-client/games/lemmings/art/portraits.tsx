/** The lemmings on the skill buttons. They share one canvas, since every canvas on the page costs time in every frame. */
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { SKILLS, type Skill } from '../../../../shared/games/lemmings/view.ts';
import { type Context2D, fitLayer, observeBox } from '../../../kit/canvas.ts';
import { paintLemming, SKILL_POSES } from './lemming.ts';
import { createContext, IN_MEMORY, roundRect } from './shapes.ts';

const SPENT_OPACITY = 0.4;

interface Painted {
  readonly image: HTMLCanvasElement;
  readonly isSpent: boolean;
}

/** Covers its parent, and draws in each `.lemmings-portrait` there. Those are in the order of `SKILLS`. */
export function Portraits({ colour, spent }: { colour: string; spent: readonly Skill[] }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  // One skill is spent at a time, so the other portraits are kept.
  const painted = useMemo(() => new Map<Skill, Painted>(), [colour]);
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const context = element.getContext('2d') as Context2D;
    return observeBox(element, (box) => {
      const frames = element.parentElement?.querySelectorAll('.lemmings-portrait') ?? [];
      const whole = element.getBoundingClientRect();
      fitLayer(context, box);
      context.resetTransform();
      const pixels = (length: number): number => Math.round((length * element.width) / whole.width);
      SKILLS.forEach((skill, index) => {
        const frame = frames[index]?.getBoundingClientRect();
        if (!frame?.width) return;
        const [side, isSpent] = [pixels(frame.width), spent.includes(skill)];
        let portrait = painted.get(skill);
        if (portrait?.image.width !== side || portrait.isSpent !== isSpent) {
          const image = portraitOf(skill, colour, side);
          portrait = { image: isSpent ? greyed(image) : image, isSpent };
          painted.set(skill, portrait);
        }
        context.globalAlpha = isSpent ? SPENT_OPACITY : 1;
        context.drawImage(portrait.image, pixels(frame.x - whole.x), pixels(frame.y - whole.y));
      });
    });
  }, [colour, spent.join()]);
  return <canvas class="lemmings-portraits" ref={canvas} />;
}

/** A lemming that is using the skill, drawn as on the map. `side` is in device pixels. */
function portraitOf(skill: Skill, colour: string, side: number): HTMLCanvasElement {
  const context = createContext(side, side, IN_MEMORY);
  const [cells, across, down] = skill === 'floater' ? [1.65, 0.47, 0.97] : [1.35, 0.4, 0.87];
  context.setTransform(side / cells, 0, 0, side / cells, side * across, side * down);
  if (skill === 'climber') roundRect(context, '#96603a', 0.52, -1.1, 0.24, 1.2, 0.05);
  paintLemming(context, { ...SKILL_POSES[skill], colour });
  return context.canvas;
}

/** Safari has no `filter` for canvases. */
function greyed(image: HTMLCanvasElement): HTMLCanvasElement {
  const context = createContext(image.width, image.height, IN_MEMORY);
  context.fillRect(0, 0, image.width, image.height);
  for (const operation of ['luminosity', 'destination-in'] as const) {
    context.globalCompositeOperation = operation;
    context.drawImage(image, 0, 0);
  }
  return context.canvas;
}
