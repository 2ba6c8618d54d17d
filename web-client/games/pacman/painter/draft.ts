/** Keeps the maze that is being painted on this device, with its latest steps for Undo. */
import { readSetting, writeSetting } from '../../../kit/storage.ts';
import type { MazeRows } from '../geometry.ts';

/** Twenty of the largest maze are 330 KB. */
const STORED_STEPS = 20;
const STORED_MAZE = /^[#.oODHGP]+(\/[#.oODHGP]+)*$/;

/** The maze after each step, latest last. */
export function readDraft(): readonly MazeRows[] | undefined {
  const steps = readSetting('maze-draft')?.split(' ');
  return steps?.every((step) => STORED_MAZE.test(step)) ? steps.map((step) => step.split('/')) : undefined;
}

export function writeDraft(steps: readonly MazeRows[]): void {
  writeSetting(
    'maze-draft',
    steps
      .slice(-STORED_STEPS)
      .map((rows) => rows.join('/'))
      .join(' '),
  );
}

export function forgetDraft(): void {
  writeDraft([]);
}

/** Whether this tab was showing the painter in this room when it was reloaded. */
export function wasOpen(): boolean {
  return readSetting('painting', 'sessionStorage') === location.pathname;
}

export function rememberOpen(isOpen: boolean): void {
  writeSetting('painting', isOpen ? location.pathname : '', 'sessionStorage');
}
