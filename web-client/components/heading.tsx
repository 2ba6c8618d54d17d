import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** A screen's title. It takes the focus as it comes, so a screen reader says it and Tab goes on from there. */
export function Heading({
  visuallyHidden,
  children,
}: {
  visuallyHidden?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // A quick hand may have reached a control of the new screen already.
    if (!heading.current?.closest('.veil, main')?.contains(document.activeElement))
      heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1} class={visuallyHidden ? 'unseen' : undefined}>
      {children}
    </h1>
  );
}
