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
  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, content.current];
    if (!outer || !inner) return;
    let request = 0;
    // The content is observed too, as names and fonts arrive. Resizing it from within the callback is an error.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(() => fit(outer, inner, maxRem));
    });
    observer.observe(outer);
    observer.observe(inner);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(request);
    };
  }, [maxRem]);
  useLayoutEffect(() => {
    if (frame.current && content.current) fit(frame.current, content.current, maxRem);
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
