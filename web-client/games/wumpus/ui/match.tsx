import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Unmount } from '../../../kit/game-client.ts';
import { onGameKey } from '../../../kit/keyboard.ts';
import { prefersReducedMotion } from '../../../kit/media-queries.ts';
import { mount } from '../../../kit/mount.ts';
import { type AnimationState, RoundAnimator } from '../animation/animator.ts';
import { Controls, type WumpusTable } from '../input/controls.ts';
import { pressKey } from '../input/keys.ts';
import { CaveMap } from '../map/cave-map.tsx';
import { useSelector } from '../state/selectors.ts';
import { Announcer } from './announcer.tsx';
import { Help, Legend } from './help.tsx';
import { Log } from './log.tsx';
import { Senses, Status, Team } from './panels.tsx';
import { Toolbar } from './toolbar.tsx';

export function mountMatch(element: HTMLElement, table: WumpusTable): Unmount {
  const animation = signal<AnimationState>({ view: table.view.value, step: null });
  const animator = new RoundAnimator(table.view.value, (next) => {
    animation.value = next;
  });
  const controls = new Controls(table, animation);
  const stops = [
    table.view.subscribe((view) => animator.receive(view, !prefersReducedMotion(), table.replay?.speed())),
    () => animator.stop(),
    onGameKey((event) => table.stage.value === 'playing' && !table.replay && pressKey(controls, element, event)),
    mount(element, <MatchScreen controls={controls} />),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

function MatchScreen({ controls }: { controls: Controls }): JSX.Element {
  const tool = useSelector(() => controls.tool);
  return (
    <div class={`wumpus wumpus-match ${controls.layout.variant}`} data-tool={tool}>
      <div class="side mine">
        <Status controls={controls} />
        <Senses controls={controls} />
        {!controls.table.replay && <Toolbar controls={controls} />}
        <Legend controls={controls} />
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
