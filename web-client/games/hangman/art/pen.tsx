/** Draws one part of the figure in, on a canvas over it. Animating the SVG would lay out and paint the page in every frame. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Context2D, observeBox } from '../../../kit/canvas.ts';
import { clamp } from '../../../kit/math.ts';

interface Props {
  /** SVG path data, in the figure's units. Nothing is drawn without it. */
  readonly path: string | undefined;
  readonly isHead: boolean;
  done(): void;
}

const STROKE_MS = 600;
/** The side of the figure's view box. */
const FIGURE_SIZE = 260;
/** These match `.part` in styles/figure.css. */
const INK = '#f6ecdc';
const SKIN = '#ffd9a0';
const LIMB_WIDTH = 7;
const HEAD_WIDTH = 5;
/** The share of the time after which the head is coloured in. */
const FILL_FROM = 0.7;

export function Pen({ path, isHead, done }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    return observeBox(element, ({ width, height, pixelRatio }) => {
      const side = Math.round(Math.min(width, height) * pixelRatio);
      Object.assign(element, { width: side, height: side });
    });
  }, []);
  useLayoutEffect(() => {
    if (path) return drawIn(canvas.current?.getContext('2d') as Context2D, path, isHead, done);
  }, [path]);
  return <canvas ref={canvas} />;
}

/** Returns a function that stops, and clears the canvas. */
function drawIn(context: Context2D, path: string, isHead: boolean, done: () => void): () => void {
  const [shape, length, start] = [new Path2D(path), lengthOf(path), performance.now()];
  const clear = (): void => context.clearRect(0, 0, FIGURE_SIZE, FIGURE_SIZE);
  const frame = (now: number): void => {
    const progress = clamp((now - start) / STROKE_MS);
    const scale = context.canvas.width / FIGURE_SIZE;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    clear();
    if (isHead) {
      context.globalAlpha = clamp((progress - FILL_FROM) / (1 - FILL_FROM));
      context.fillStyle = SKIN;
      context.fill(shape);
      context.globalAlpha = 1;
    }
    const lineWidth = isHead ? HEAD_WIDTH : LIMB_WIDTH;
    Object.assign(context, { strokeStyle: INK, lineWidth, lineCap: 'round', lineJoin: 'round' });
    context.setLineDash([length * easeInOut(progress), 2 * length]);
    context.stroke(shape);
    if (progress < 1) request = requestAnimationFrame(frame);
    else done();
  };
  let request = requestAnimationFrame(frame);
  return () => {
    cancelAnimationFrame(request);
    clear();
  };
}

function lengthOf(path: string): number {
  const element = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  element.setAttribute('d', path);
  return element.getTotalLength();
}

function easeInOut(progress: number): number {
  return (1 - Math.cos(Math.PI * progress)) / 2;
}
