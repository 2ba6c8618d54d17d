import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { exposeSize } from '../../../kit/canvas.ts';
import type { Unmount } from '../../../kit/game-client.ts';
import { isTouchScreen } from '../../../kit/media-queries.ts';
import { mount } from '../../../kit/mount.ts';
import { readSetting, writeSetting } from '../../../kit/storage.ts';
import { boardAt } from '../art/board-layout.ts';
import { type MazeRows, sizeOf } from '../geometry.ts';
import { messages } from '../i18n/messages.ts';
import { type Steering, startSteering } from '../input/steering.ts';
import { TouchPad } from '../input/touch-pad.tsx';
import { mountBoard } from '../render/board.ts';
import { LEAST_CELL_PX } from '../render/camera.ts';
import { isVersus, roleOf } from '../roles.ts';
import { mySeats, type PacmanTable } from '../table.ts';
import { Briefing, Tally } from './hud.tsx';
import { useView } from './use-view.ts';
import { RoleBanner, VersusScores } from './versus-hud.tsx';

interface Props {
  readonly table: PacmanTable;
  readonly steering: Steering;
}

export function mountMatch(element: HTMLElement, table: PacmanTable): Unmount {
  const steering = startSteering(element, table);
  const { maze } = table.view.value;
  const stopSizing = exposeSize(element);
  const unmount = mount(element, <Match table={table} steering={steering} maze={maze} />);
  return () => {
    steering.stop();
    stopSizing();
    unmount();
  };
}

function Match({ table, steering, maze }: Props & { maze: MazeRows }): JSX.Element {
  const seated = mySeats(table).length > 0;
  const [controller, setController] = useState(() => readSetting('controller') === 'on' && isTouchScreen());
  const toggle = (): void => {
    writeSetting('controller', controller ? 'off' : 'on');
    setController(!controller);
  };
  const [wantsPad, setWantsPad] = useState(() => readSetting('pad') !== 'off');
  const togglePad = (): void => {
    writeSetting('pad', wantsPad ? 'off' : 'on');
    setWantsPad(!wantsPad);
  };
  // The big screen shows the fog, so in `versus` a Pacman needs the board on their own device.
  const needsBoard = useView(
    table,
    (view) => isVersus(view) && mySeats(table).some(({ seat }) => roleOf(view, seat) === 'pacman'),
  );
  const versus = useView(table, isVersus);
  const padOnly = seated && controller && table.hasBigScreen.value && !needsBoard;
  const { rows, cols } = sizeOf(maze);
  // A board that follows its player can use more room than the maze's proportions give it.
  const { width, height } = boardAt(maze, mySeats(table).length === 1 ? LEAST_CELL_PX : 0);
  const sizes = { '--aspect': cols / rows, '--wanted-width': `${width}px`, '--wanted-height': `${height}px` };
  return (
    <div class="pacman">
      <div
        class={padOnly ? 'pacman-controller' : 'pacman-layout'}
        data-versus={versus}
        data-pad={wantsPad}
        style={sizes}
      >
        {versus ? <VersusScores table={table} /> : <Tally table={table} />}
        {!padOnly && <Board table={table} steering={steering} />}
        <Briefing table={table} />
        {seated && (
          <TouchPad
            steering={steering}
            controller={controller}
            isShown={wantsPad || padOnly}
            togglePad={padOnly ? undefined : togglePad}
            toggle={table.hasBigScreen.value ? toggle : undefined}
          />
        )}
      </div>
      <Banners table={table} />
    </div>
  );
}

function Board({ table, steering }: Props): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mountBoard(board.current as HTMLDivElement, table, steering), [table, steering]);
  return <div ref={board} class="pacman-board" role="img" aria-label={messages.board} />;
}

function Banners({ table }: { table: PacmanTable }): JSX.Element {
  const mine = mySeats(table);
  return (
    <div class="pacman-banners" aria-live="assertive">
      {mine.map(({ seat }) => (
        <RoleBanner key={seat} table={table} seat={seat} isNamed={mine.length > 1} />
      ))}
    </div>
  );
}
