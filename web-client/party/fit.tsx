import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import '../styles/fit.css';

const MIN_REM = 0.4;
const HALVINGS = 7;

interface Props {
  readonly maxRem: number;
  readonly children: ComponentChildren;
}

/** Fills the space that it is given, with the largest font at which its content fits. The content is sized in `em`. */
export function Fit({ maxRem, children }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  // A fitting takes up to nine layouts, and a room of 150 renders for each person who presses Ready.
  const fitted = useRef('');
  const refit = (outer: HTMLElement, inner: HTMLElement): void => {
    const sizes = (): string =>
      [maxRem, outer.clientWidth, outer.clientHeight, inner.offsetWidth, inner.offsetHeight].join();
    if (sizes() === fitted.current) return;
    fit(outer, inner, maxRem);
    fitted.current = sizes();
  };
  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, content.current];
    if (!outer || !inner) return;
    let request = 0;
    // The content is observed too, as names and fonts arrive. Resizing it from within the callback is an error.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(() => refit(outer, inner));
    });
    observer.observe(outer);
    observer.observe(inner);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(request);
    };
  }, [maxRem]);
  useLayoutEffect(() => {
    if (frame.current && content.current) refit(frame.current, content.current);
  });
  return (
    <div class="fit" ref={frame}>
      <div ref={content}>{children}</div>
    </div>
  );
}

function fit(frame: HTMLElement, content: HTMLElement, maxRem: number): void {
  const fitsAt = (rem: number): boolean => {
    content.style.fontSize = `${rem}rem`;
    return content.offsetHeight <= frame.clientHeight && content.offsetWidth <= frame.clientWidth;
  };
  if (fitsAt(maxRem)) return;
  let [fitting, tooLarge] = [MIN_REM, maxRem];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (fitting + tooLarge) / 2;
    if (fitsAt(middle)) fitting = middle;
    else tooLarge = middle;
  }
  fitsAt(fitting);
}
