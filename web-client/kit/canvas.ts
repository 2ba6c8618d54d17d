import { listen } from './listen.ts';

export type Context2D = CanvasRenderingContext2D;

/** An element's size in CSS pixels, and the device pixels per CSS pixel. */
export interface Box {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/**
 * Calls `listener` once `element` is laid out, and whenever its size or the pixel ratio changes. Returns a function
 * that stops observing.
 */
export function observeBox(element: Element, listener: (box: Box) => void): () => void {
  const stopped = new AbortController();
  const report = (): void => {
    const { clientWidth: width, clientHeight: height } = element;
    // A clip shows a game's screen scaled down, so its canvases need fewer pixels.
    const scale = Number(getComputedStyle(element).getPropertyValue('--clip-scale')) || 1;
    if (width > 0 && height > 0) listener({ width, height, pixelRatio: devicePixelRatio * scale });
  };
  // Moving the window to a screen with another pixel ratio does not resize it, so the observer does not fire.
  const watchPixelRatio = (): void => {
    const changed = (): void => {
      report();
      watchPixelRatio();
    };
    listen(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), 'change', changed, stopped.signal, { once: true });
  };
  const observer = new ResizeObserver(report);
  observer.observe(element);
  watchPixelRatio();
  return () => {
    observer.disconnect();
    stopped.abort();
  };
}

/** Keeps `element`'s size in its CSS variables `--box-width` and `--box-height`. Returns a function that stops. */
export function exposeSize(element: HTMLElement): () => void {
  return observeBox(element, ({ width, height }) => {
    element.style.setProperty('--box-width', `${width}px`);
    element.style.setProperty('--box-height', `${height}px`);
  });
}

/** Adds a canvas that covers `parent`, which must be positioned. Later layers lie on top of earlier ones. */
export function addLayer(parent: Element): Context2D {
  const canvas = parent.appendChild(document.createElement('canvas'));
  Object.assign(canvas.style, { position: 'absolute', top: 0, left: 0, width: '100%', height: '100%' });
  return canvas.getContext('2d') as Context2D;
}

/** A canvas of this size that is not on the page. */
export function newLayer(box: Box): Context2D {
  const context = document.createElement('canvas').getContext('2d') as Context2D;
  fitLayer(context, box);
  return context;
}

/** Clears a canvas and sizes it in device pixels. The context's units are then CSS pixels. */
export function fitLayer(context: Context2D, { width, height, pixelRatio }: Box): void {
  const pixels = { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };
  // Setting the size, even to the same value, reallocates the canvas and forces a layout.
  if (context.canvas.width !== pixels.width || context.canvas.height !== pixels.height)
    Object.assign(context.canvas, pixels);
  context.resetTransform();
  context.clearRect(0, 0, pixels.width, pixels.height);
  context.scale(pixelRatio, pixelRatio);
}

/**
 * Copies a rectangle, in device pixels, to the same place on a layer of the same size. It is cut to the source first, because
 * Safari 15 copies nothing if any of it is outside.
 */
export function copyArea(
  layer: Context2D,
  source: HTMLCanvasElement,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const across = Math.min(width, source.width - x);
  const down = Math.min(height, source.height - y);
  if (across > 0 && down > 0) layer.drawImage(source, x, y, across, down, x, y, across, down);
}
