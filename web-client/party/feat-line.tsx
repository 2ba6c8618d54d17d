import type { JSX } from 'preact';
import type { FeatInfo } from '../../shared/party-protocol.ts';
import type { RoomMessage } from '../../shared/protocol.ts';
import type { LoadedGame } from '../load-game.ts';
import { MemberTag } from './member-tag.tsx';
import '../styles/feat-line.css';

/** Such as "Closest escape: Ann, one step ahead of a ghost". */
export function FeatLine(props: { room: RoomMessage; game: LoadedGame; feat: FeatInfo }): JSX.Element | null {
  const { room, game, feat } = props;
  const words = wordsFor(feat, game);
  if (!words) return null;
  return (
    <p class="feat-line">
      <strong class="display">{words.title}</strong>
      <MemberTag room={room} id={feat.member} />
      <span class="muted">{words.detail}</span>
    </p>
  );
}

/** Nothing if the game has no words for it, or they throw. */
export function wordsFor({ kind, value }: FeatInfo, game: LoadedGame): { title: string; detail: string } | undefined {
  try {
    const words = game.client.words.feats?.[kind];
    return words && { title: words.title, detail: words.detail(value) };
  } catch (error) {
    return void console.error(error);
  }
}
