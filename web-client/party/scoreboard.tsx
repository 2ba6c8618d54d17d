import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLoaded } from '../kit/use-loaded.ts';
import { loadWithPartyText } from './i18n/messages.ts';
import type { ScoreListProps } from './score-list.tsx';

const loaded = signal<typeof import('./score-list.tsx') | undefined>(undefined);

async function load(): Promise<void> {
  loaded.value = await loadWithPartyText(() => import('./score-list.tsx'));
}

/** `ScoreList` for a match's screens. It is downloaded when first shown, so that "Play now" does not load it. */
export function Scoreboard(props: ScoreListProps): JSX.Element | null {
  const list = loaded.value;
  useLoaded(list ? undefined : 'scores', load);
  return list ? <list.ScoreList {...props} /> : null;
}
