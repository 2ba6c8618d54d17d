import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { addLayer, fitLayer, observeBox } from '../../../kit/canvas.ts';
import { fitBoard } from '../art/board-layout.ts';
import { drawStill, type Still } from '../art/still.ts';
import { sizeOf } from '../geometry.ts';

/** It is drawn again whenever `still` is another object. Without a label, it is decoration. */
export function MazePicture({ still, label }: { still: Still; label?: string }): JSX.Element {
  const picture = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = picture.current as HTMLElement;
    const context = addLayer(element);
    const stop = observeBox(element, (box) => {
      fitLayer(context, box);
      drawStill(context, fitBoard(still.maze, box), still);
    });
    return () => {
      stop();
      context.canvas.remove();
    };
  }, [still]);
  const { rows, cols } = sizeOf(still.maze);
  return (
    <span class="pacman-picture" ref={picture} role="img" aria-label={label} aria-hidden={!label || undefined}>
      <svg viewBox={`0 0 ${cols + 1} ${rows + 1}`} aria-hidden="true" />
    </span>
  );
}
