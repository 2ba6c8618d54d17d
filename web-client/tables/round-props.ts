import type { RoundInfo, TableInfo } from '../../shared/party-protocol.ts';
import type { ScreenProps } from '../screens/screen-props.ts';
import type { Whereabouts } from './whereabouts.ts';

export interface RoundProps extends ScreenProps {
  readonly round: RoundInfo;
  readonly where: Whereabouts;
  /** The tables that count, those that have finished included. */
  readonly scored: readonly TableInfo[];
  /** This page saw the match of the table that is shown while it was still being played, and has its ending to show. */
  readonly sawPlay: boolean;
}
