export type Context2D = CanvasRenderingContext2D;

/** An element's size in CSS pixels, and how many of the screen's pixels make one of those. */
export interface Box {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** Calls `listener` once `element` is laid out, and whenever its size or the screen's density changes. */
export function observeBox(element: Element, listener: (box: Box) => void): () => void {
  const stopped = new AbortController();
  const report = (): void => {
    const { clientWidth: width, clientHeight: height } = element;
    if (width > 0 && height > 0) listener({ width, height, pixelRatio: devicePixelRatio });
  };
  // A window that is dragged to a denser screen keeps its size, so the observer would not tell of it.
  const watchPixelRatio = (): void => {
    const changed = (): void => {
      report();
      watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
      signal: stopped.signal,
    });
  };
  const observer = new ResizeObserver(report);
  observer.observe(element);
  watchPixelRatio();
  return () => {
    observer.disconnect();
    stopped.abort();
  };
}

/** Adds a canvas that covers `parent`, which must be positioned. Later layers lie on top of earlier ones. */
export function addLayer(parent: Element): Context2D {
  const canvas = parent.appendChild(document.createElement('canvas'));
  Object.assign(canvas.style, { position: 'absolute', inset: '0', width: '100%', height: '100%' });
  return canvas.getContext('2d') as Context2D;
}

/** Wipes a canvas and gives it a pixel for each of the screen's. The pen then measures in CSS pixels. */
export function fitLayer(context: Context2D, { width, height, pixelRatio }: Box): void {
  const pixels = { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };
  // Setting a size, even the same one, makes the browser find new memory and lay the page out again.
  if (context.canvas.width !== pixels.width || context.canvas.height !== pixels.height)
    Object.assign(context.canvas, pixels);
  context.resetTransform();
  context.clearRect(0, 0, pixels.width, pixels.height);
  context.scale(pixelRatio, pixelRatio);
}

/** Calls `draw` before each frame of the screen, with the time as `performance.now()` counts it. */
export function onAnimationFrame(draw: (now: number) => void): () => void {
  const frame = (now: number): void => {
    request = requestAnimationFrame(frame);
    draw(now);
  };
  let request = requestAnimationFrame(frame);
  return () => cancelAnimationFrame(request);
}
