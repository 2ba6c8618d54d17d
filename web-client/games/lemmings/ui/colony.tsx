import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COLONY_SPEEDS, type ColonyView, TILE } from '../../../../shared/games/lemmings/view.ts';
import type { Point } from '../../../kit/math.ts';
import { messages } from '../i18n/messages.ts';
import { isPending, type LemmingsTable, send } from '../table.ts';
import { Banner } from './banners.tsx';
import { Control, Stepper } from './controls.tsx';
import { PauseControl } from './pause-control.tsx';
import { PlayScreen } from './play-screen.tsx';

export function Colony({ table, view }: { table: LemmingsTable; view: ColonyView }): JSX.Element {
  const [editingWalls, setWalling] = useState(false);
  const { running, lemmings, speed } = view;
  const speedIndex = COLONY_SPEEDS.indexOf(speed);
  const toggleWall = ({ x, y }: Point): void => {
    const [row, col] = [Math.floor(y), Math.floor(x)];
    const tile = view.rows[row]?.[col];
    if (tile) send(table, { type: tile === TILE.empty ? 'build' : 'remove', row, col });
  };
  const next = lemmings.length === 0 ? 'add' : running ? 'running' : 'step';
  return (
    <PlayScreen
      table={table}
      view={view}
      tool={editingWalls ? { tap: toggleWall, cursorSize: 1 } : {}}
      stats={[
        { label: messages.stats.inPlay, value: lemmings.length },
        { label: messages.stats.lost, value: view.lost },
        { label: messages.stats.turn, value: view.turn },
      ]}
      prompt={messages.prompts[editingWalls ? 'wall' : next]}
      banner={
        view.trial &&
        view.won && <Banner title={messages.endings.colony} detail={messages.colonyTally(view.saved, view.turn)} />
      }
    >
      <div class="lemmings-controls">
        <Control
          name="add"
          pending={isPending(table, { type: 'add' })}
          keys={['a', 'Digit1', 'Numpad1']}
          primary
          press={() => send(table, { type: 'add' })}
        />
        <Control
          name="step"
          pending={isPending(table, { type: 'step' })}
          keys={['s', 'Enter', 'NumpadEnter']}
          press={() => send(table, { type: 'step' })}
        />
        <PauseControl table={table} running={running} />
        <Control name="wall" keys={['w']} pressed={editingWalls} press={() => setWalling(!editingWalls)} />
        <Stepper
          labels={messages.speed}
          shown={messages.perSecond(speed)}
          less={COLONY_SPEEDS[speedIndex - 1]}
          more={COLONY_SPEEDS[speedIndex + 1]}
          isPending={(chosen) => isPending(table, { type: 'speed', speed: chosen })}
          choose={(chosen) => send(table, { type: 'speed', speed: chosen })}
        />
      </div>
    </PlayScreen>
  );
}
