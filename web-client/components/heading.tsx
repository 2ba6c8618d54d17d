import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** A screen's title. It takes the focus on mount, so that a screen reader reads it and Tab continues from it. */
export function Heading({
  visuallyHidden,
  children,
}: {
  visuallyHidden?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The user may have focused a control of the new screen already.
    if (!heading.current?.closest('.board-overlay, main')?.contains(document.activeElement))
      heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1} class={visuallyHidden ? 'unseen' : undefined}>
      {children}
    </h1>
  );
}
