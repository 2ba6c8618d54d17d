import type { JSX } from 'preact';
import { Podium } from '../party/podium.tsx';
import { Poll } from '../party/poll.tsx';
import { Lobby } from './lobby.tsx';
import type { ScreenProps } from './screen-props.ts';

export function BetweenMatches(props: ScreenProps): JSX.Element {
  const { poll, night } = props.room;
  if (poll) return <Poll {...props} poll={poll} />;
  return night?.awards ? <Podium {...props} night={night} /> : <Lobby {...props} />;
}
