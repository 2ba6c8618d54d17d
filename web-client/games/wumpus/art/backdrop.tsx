import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { RoomId } from '../../../../shared/games/wumpus/view.ts';
import type { CaveLayout } from '../map/layout.ts';
import { Cave, CaveDefs } from './cave.tsx';

/**
 * The cave, below the tokens. Newly lit rooms appear by a cross-fade between two pictures, which runs on the
 * compositor. A fade inside the cave's mask would rasterise the whole cave on every frame.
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
