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
import { selector, useSelector } from '../state/selectors.ts';
import { Coach } from '../tips/coach.ts';
import { Tip } from '../tips/tip.tsx';
import { Announcer } from './announcer.tsx';
import { Plan, Supplies } from './descent-panels.tsx';
import { Help, Legend } from './help.tsx';
import { Log } from './log.tsx';
import { Senses, Status } from './panels.tsx';
import { Team } from './team.tsx';
import { Toolbar } from './toolbar.tsx';

export function mountMatch(element: HTMLElement, table: WumpusTable): Unmount {
  const animation = signal<AnimationState>({ view: table.view.value, step: null });
  const animator = new RoundAnimator(table.view.value, (next) => {
    animation.value = next;
  });
  const controls = new Controls(table, animation);
  const coach = new Coach(controls);
  const stops = [
    // A new cave, or getting up again, starts with the usual tool and nothing aimed.
    selector(() => controls.view.descent && [controls.view.descent.depth, controls.me?.alive]).subscribe(() =>
      controls.selectTool('move'),
    ),
    coach.watch(),
    table.view.subscribe((view) => animator.receive(view, !prefersReducedMotion(), table.replay?.speed())),
    () => animator.stop(),
    onGameKey((event) => table.stage.value === 'playing' && !table.replay && pressKey(controls, element, event)),
    mount(element, <MatchScreen controls={controls} coach={coach} />),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

function MatchScreen({ controls, coach }: { controls: Controls; coach: Coach }): JSX.Element {
  const tool = useSelector(() => controls.tool);
  const { variant, theme } = controls.layout;
  const isDescent = variant === 'descent';
  return (
    <div
      class={`wumpus wumpus-match ${theme} ${isDescent ? variant : ''}`}
      data-tool={tool}
      data-tip={coach.lesson.value?.id}
    >
      <div class="side mine">
        <Status controls={controls} />
        {isDescent && <Supplies controls={controls} />}
        {isDescent && <Plan controls={controls} />}
        <Senses controls={controls} />
        {!controls.table.replay && <Toolbar controls={controls} />}
        <Tip coach={coach} />
        <Legend controls={controls} />
      </div>
      <CaveMap key={theme} controls={controls} />
      <div class="side ours">
        <Team controls={controls} />
        <Log controls={controls} />
      </div>
      <Announcer controls={controls} />
      {controls.showsHelp.value && <Help controls={controls} />}
    </div>
  );
}
