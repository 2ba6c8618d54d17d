import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { prefersCalm } from '../../../kit/canvas.ts';
import type { Unmount } from '../../../kit/game-client.ts';
import { onGameKey } from '../../../kit/keyboard.ts';
import { mount } from '../../../kit/mount.ts';
import { Playback, type Scene } from '../animation/animator.ts';
import { Controls, type WumpusTable } from '../input/controls.ts';
import { pressKey } from '../input/keys.ts';
import { CaveMap } from '../map/cave-map.tsx';
import { Announcer } from './announcer.tsx';
import { Help, Legend } from './help.tsx';
import { Log, Senses, Status, Team } from './panels.tsx';
import { Toolbar } from './toolbar.tsx';

export function mountMatch(element: HTMLElement, table: WumpusTable): Unmount {
  const scene = signal<Scene>({ view: table.view.value, beat: null });
  const playback = new Playback(table.view.value, (next) => {
    scene.value = next;
  });
  const controls = new Controls(table, scene);
  const stops = [
    table.view.subscribe((view) => playback.receive(view, !prefersCalm(), table.replay?.speed())),
    () => playback.stop(),
    onGameKey((event) => table.stage.value === 'playing' && !table.replay && pressKey(controls, element, event)),
    mount(element, <Screen controls={controls} />),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

function Screen({ controls }: { controls: Controls }): JSX.Element {
  const { view } = controls;
  return (
    <div class={`wumpus wumpus-match ${view.variant}`} data-playing={controls.scene.value.beat !== null}>
      <div class="side mine">
        <Status controls={controls} />
        <Senses controls={controls} />
        {!controls.table.replay && <Toolbar controls={controls} />}
        <Legend view={view} />
      </div>
      <CaveMap controls={controls} />
      <div class="side ours">
        <Team controls={controls} />
        <Log controls={controls} />
      </div>
      <Announcer controls={controls} />
      {controls.showsHelp.value && <Help controls={controls} />}
    </div>
  );
}
