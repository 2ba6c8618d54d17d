import { useRef, useState } from 'preact/hooks';
import type { MazeRows } from '../geometry.ts';
import { readDraft, writeDraft } from './draft.ts';

const MOST_STEPS = 200;

export interface Steps {
  readonly rows: MazeRows;
  readonly canUndo: boolean;
  /** The changes of one stroke are one step. A stroke is known by any object that is its own. */
  change(how: (rows: MazeRows) => MazeRows, stroke?: object): void;
  undo(): void;
}

/** The maze after each step, from the stored draft or else from `first`. Every change is stored at once. */
export function useSteps(first: MazeRows): Steps {
  const [shown, show] = useState(() => readDraft() ?? [first]);
  // Several pointer events may come between two renders.
  const latest = useRef<{ steps: readonly MazeRows[]; stroke?: object }>({ steps: shown });
  const set = (steps: readonly MazeRows[], stroke?: object): void => {
    latest.current = { steps, stroke };
    writeDraft(steps);
    show(steps);
  };
  return {
    rows: shown.at(-1) ?? first,
    canUndo: shown.length > 1,
    change(how, stroke) {
      const { steps } = latest.current;
      const before = steps.at(-1) ?? first;
      const after = how(before);
      const earlier = stroke && stroke === latest.current.stroke ? steps.slice(0, -1) : steps.slice(-MOST_STEPS);
      if (after.join('\n') !== before.join('\n')) set([...earlier, after], stroke);
    },
    undo() {
      const { steps } = latest.current;
      if (steps.length > 1) set(steps.slice(0, -1));
    },
  };
}
