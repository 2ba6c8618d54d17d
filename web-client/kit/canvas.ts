export type Pen = CanvasRenderingContext2D;

/** An element's size in CSS pixels, and how many of the screen's pixels make one of those. */
export interface Box {
  readonly width: number;
  readonly height: number;
  readonly density: number;
}

/** Calls `listener` once `element` is laid out, and whenever its size or the screen's density changes. */
export function watchBox(element: Element, listener: (box: Box) => void): () => void {
  const stopped = new AbortController();
  const report = (): void => {
    const { clientWidth: width, clientHeight: height } = element;
    if (width > 0 && height > 0) listener({ width, height, density: devicePixelRatio });
  };
  // A window that is dragged to a denser screen keeps its size, so the observer would not tell of it.
  const watchDensity = (): void => {
    const changed = (): void => {
      report();
      watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
      signal: stopped.signal,
    });
  };
  const observer = new ResizeObserver(report);
  observer.observe(element);
  watchDensity();
  return () => {
    observer.disconnect();
    stopped.abort();
  };
}

/** Adds a canvas that covers `parent`, which must be positioned. Later layers lie on top of earlier ones. */
export function addLayer(parent: Element): Pen {
  const canvas = parent.appendChild(document.createElement('canvas'));
  Object.assign(canvas.style, { position: 'absolute', inset: '0', width: '100%', height: '100%' });
  return canvas.getContext('2d') as Pen;
}

/** Wipes a canvas and gives it a pixel for each of the screen's. The pen then measures in CSS pixels. */
export function fitLayer(pen: Pen, { width, height, density }: Box): void {
  const pixels = { width: Math.round(width * density), height: Math.round(height * density) };
  // Setting a size, even the same one, makes the browser find new memory and lay the page out again.
  if (pen.canvas.width !== pixels.width || pen.canvas.height !== pixels.height) Object.assign(pen.canvas, pixels);
  pen.resetTransform();
  pen.clearRect(0, 0, pixels.width, pixels.height);
  pen.scale(density, density);
}

/** Calls `draw` before each frame of the screen, with the time as `performance.now()` counts it. */
export function everyFrame(draw: (now: number) => void): () => void {
  const frame = (now: number): void => {
    request = requestAnimationFrame(frame);
    draw(now);
  };
  let request = requestAnimationFrame(frame);
  return () => cancelAnimationFrame(request);
}

let reducedMotion: MediaQueryList | undefined;

/** Whether movement that is only decoration should be left out. */
export function prefersCalm(): boolean {
  reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
  return reducedMotion.matches;
}
