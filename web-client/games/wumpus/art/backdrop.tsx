import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { RoomId } from '../../../../shared/games/wumpus/view.ts';
import type { CaveLayout } from '../map/layout.ts';
import { Cave, CaveDefs } from './cave.tsx';

/**
 * The cave under the pieces. New light comes as a dissolve from the last picture to the next, which the compositor
 * does alone. A fade inside the cave's mask would have all of it rasterised again in every frame.
 */
export function Backdrop({ layout, lit }: { layout: CaveLayout; lit: readonly RoomId[] }): JSX.Element {
  const latest = useRef<JSX.Element | null>(null);
  return useMemo(() => {
    const before = latest.current?.key === lit.length ? null : latest.current;
    latest.current = (
      <svg key={lit.length} class="picture" aria-hidden="true">
        <Cave layout={layout} lit={lit} />
      </svg>
    );
    return (
      <div class="backdrop">
        <svg aria-hidden="true">
          <CaveDefs layout={layout} />
        </svg>
        {[before, latest.current]}
      </div>
    );
  }, [layout, lit.length]);
}
