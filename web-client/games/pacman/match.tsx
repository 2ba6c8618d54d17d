import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Unmount } from '../../kit/game-client.ts';
import { mount } from '../../kit/mount.ts';
import { showBoard } from './board.ts';
import { sizeOf } from './geometry.ts';
import { Briefing, Tally } from './hud.tsx';
import { Pad } from './pad.tsx';
import { type Steering, startSteering } from './steering.ts';
import { mySeats, type PacmanTable } from './table.ts';
import { words } from './words/words.ts';

export function mountMatch(element: HTMLElement, table: PacmanTable): Unmount {
  const steering = startSteering(element, table);
  const { rows, cols } = sizeOf(table.view.value.maze);
  const unmount = mount(element, <Match table={table} steering={steering} aspect={cols / rows} />);
  return () => {
    steering.stop();
    unmount();
  };
}

function Match({ table, steering, aspect }: { table: PacmanTable; steering: Steering; aspect: number }): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => showBoard(board.current as HTMLDivElement, table, steering.wishes), [table, steering]);
  return (
    <div class="pacman">
      <div class="pacman-layout" style={{ '--aspect': aspect }}>
        <Tally table={table} />
        <div ref={board} class="pacman-board" role="img" aria-label={words.board} />
        <Briefing table={table} />
        {mySeats(table).length > 0 && <Pad steer={steering.touch} />}
      </div>
    </div>
  );
}
