import type { ComponentChildren, FunctionComponent } from 'preact';
import type { RoomMessage } from '../../shared/protocol.ts';
import type { LoadedGame } from '../load-game.ts';
import type { PageSession } from '../room/page-session.ts';

export interface ScreenProps {
  readonly session: PageSession;
  readonly room: RoomMessage;
  readonly game: LoadedGame;
  /** Only the big screen has it. */
  readonly show?: Show;
}

/** The exports of show/show.ts. */
export interface Show {
  readonly Yard: FunctionComponent<ScreenProps>;
  readonly WithHighlight: FunctionComponent<ScreenProps & { headline: string; children: ComponentChildren }>;
  readonly MovingScores: FunctionComponent<ScreenProps>;
  readonly MusicButton: FunctionComponent<ScreenProps>;
  readonly Invite: FunctionComponent<{ room: RoomMessage }>;
  readonly Figure: FunctionComponent<{ look: number }>;
  keepAwake(): () => void;
}
