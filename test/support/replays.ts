import { applyPatch } from '../../shared/patch/patch.ts';

/** Every moment of a replay, with its time. */
export function momentsOf({ changes }) {
  let moment = null;
  return changes.map(([at, patch]) => {
    moment = applyPatch(moment, patch);
    return { at, ...moment };
  });
}

/** What a test store has of a match. */
export function recorded({ chunks }, id) {
  const parts = chunks.get(id);
  const changes = JSON.parse(`[${parts.flatMap((part) => part.changes || [])}]`);
  return { ...parts.at(-1).ending, parts: parts.map(({ part }) => part), moments: momentsOf({ changes }) };
}
