import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { RoundInfo } from '../../shared/party-protocol.ts';
import { useRootClass } from '../kit/use-root-class.ts';
import type { ScreenProps } from '../screens/screen-props.ts';
import { BigScreen } from './big-screen.tsx';
import { OwnScreen } from './own-screen.tsx';
import { scoredTablesOf } from './scored-tables.ts';
import { whereaboutsOf } from './whereabouts.ts';
import './styles/lists.css';
import './styles/own-screen.css';
import './styles/big-screen.css';

/** A round of several tables, a round of a cup or a night, or an arena. It stays mounted when the table changes. */
export function RoundScreen(props: ScreenProps & { round: RoundInfo }): JSX.Element {
  const { session, room, round } = props;
  useRootClass('in-match');
  const number = room.match?.number;
  const played = useRef<number | undefined>(undefined);
  if (room.phase !== 'over') played.current = number;
  else if (played.current !== number) played.current = undefined;
  // The end of a match that was seen while others played on is not waited for again at the end of the round.
  const endedEarly = useRef(false);
  if (!round.points) endedEarly.current = room.phase === 'over';
  const sawPlay = played.current !== undefined && !(round.points && endedEarly.current);
  const Screen = session.route.tv ? BigScreen : OwnScreen;
  const where = whereaboutsOf(room, round, session.me.value);
  return <Screen {...props} where={where} scored={scoredTablesOf(room)} sawPlay={sawPlay} />;
}
