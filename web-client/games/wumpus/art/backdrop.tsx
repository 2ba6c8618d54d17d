import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Controls } from '../input/controls.ts';
import { Sheet } from '../map/layers.tsx';
import type { CaveLayout } from '../map/layout.ts';
import { type LightPatch, lightUp } from '../state/light.ts';
import { memoByContent } from '../state/memo.ts';
import { useSelector } from '../state/selectors.ts';
import { CaveDefs, DarkCave, LitCave } from './cave.tsx';

/** The cave, below the tokens. Each patch of light is a sheet, which the compositor fades in. */
export function Backdrop({ controls }: { controls: Controls }): JSX.Element {
  const { layout } = controls;
  const lit = useSelector(() => {
    const { reveal, notes } = controls.view;
    return reveal ? layout.rooms : notes.map(({ room }) => room);
  });
  const patches = useRef<readonly LightPatch[]>([]);
  patches.current = lightUp(patches.current, lit);
  return (
    <>
      <Darkness layout={layout} />
      {patches.current.map((patch) => (
        <Light key={patch.rooms.join()} layout={layout} patch={patch} />
      ))}
    </>
  );
}

const Darkness = memoByContent(({ layout }: { layout: CaveLayout }) => (
  <Sheet>
    <CaveDefs layout={layout} />
    <DarkCave layout={layout} />
  </Sheet>
));

const Light = memoByContent(({ layout, patch }: { layout: CaveLayout; patch: LightPatch }) => (
  <Sheet class={patch.fadesIn ? 'arrives' : ''}>
    <LitCave layout={layout} rooms={patch.rooms} earlier={patch.earlier} />
  </Sheet>
));
