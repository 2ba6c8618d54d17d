/** Keyboard controls. The keyboard's cursor is the browser's focus on a room's button. */
import type { RoomId } from '../../../../shared/games/wumpus/view.ts';
import { shortcutOf } from '../../../kit/keyboard.ts';
import type { Point } from '../../../kit/math.ts';
import { roomTowards } from '../map/layout.ts';
import type { Controls, Tool } from './controls.ts';

const ARROW_DIRECTIONS: Readonly<Record<string, Point>> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};
const MAX_DIGITS = 2;

export function pressKey(controls: Controls, board: HTMLElement, event: KeyboardEvent): void {
  const { typed, path, brush, brushes, showsOdds, showsHelp } = controls;
  const key = shortcutOf(event);
  const button = event.target instanceof HTMLButtonElement ? event.target : null;
  const cursor = button?.dataset.room === undefined ? undefined : Number(button.dataset.room);
  const focus = (room: RoomId): void => board.querySelector<HTMLElement>(`button[data-room="${room}"]`)?.focus();
  const type = (digits: string): void => {
    typed.value = digits;
    if (digits) focus(Number(digits));
  };
  const toggle = (tool: Tool): void => controls.selectTool(controls.tool === tool ? 'move' : tool);
  const confirms = key === 'enter' || key === ' ';
  const direction = ARROW_DIRECTIONS[key];

  if (direction) {
    typed.value = '';
    focus(roomTowards(controls.layout, cursor ?? (controls.me ?? controls.view.hunters[0])?.room ?? 1, direction));
  } else if (event.repeat && key !== 'tab') {
    // Ignore auto-repeat, so that a held key cannot aim and then shoot, or move twice.
  } else if (/^\d$/.test(key)) type(typed.value.length < MAX_DIGITS ? typed.value + key : key);
  else if (confirms && typed.value) controls.pick(Number(typed.value));
  else if (key === 'enter' && path.value.length > 0 && (!button || cursor === path.value.at(-1))) controls.shoot();
  else if (key === 'backspace' && typed.value) type(typed.value.slice(0, -1));
  else if (key === 'backspace') controls.undo();
  else if (key === 'escape') controls.selectTool('move');
  else if (key === 's') toggle('aim');
  else if (key === 'p') toggle('point');
  else if (key === 'w') controls.wait();
  else if (key === 'j') controls.takeOffer();
  else if (key === 'h') showsOdds.value = !showsOdds.value;
  else if (key === '?') showsHelp.value = true;
  else if (key === 'm' && controls.tool !== 'mark') controls.selectTool('mark');
  else if (key === 'm') brush.value = brushes[(brushes.indexOf(brush.value) + 1) % brushes.length] ?? null;
  else {
    if (key === 'tab') typed.value = '';
    return;
  }
  event.preventDefault();
}
