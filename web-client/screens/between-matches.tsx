import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Podium } from '../party/podium.tsx';
import { Poll } from '../party/poll.tsx';
import { Lobby } from './lobby.tsx';
import type { ScreenProps } from './screen-props.ts';

export { BriefingCard } from '../party/briefing-card.tsx';
export { Result } from './result.tsx';

export function BetweenMatches(props: ScreenProps): JSX.Element {
  const { poll, night } = props.room;
  const screen = poll ? 'poll' : night?.awards ? 'podium' : 'lobby';
  // A long lobby may have been scrolled, and the next screen must start at its top.
  useLayoutEffect(() => void window.scrollTo(0, 0), [screen]);
  if (poll) return <Poll {...props} poll={poll} />;
  return night?.awards ? <Podium {...props} night={night} /> : <Lobby {...props} />;
}
