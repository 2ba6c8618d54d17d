import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listen } from '../../kit/listen.ts';
import { readSetting, writeSetting } from '../../kit/storage.ts';
import { useLoaded } from '../../kit/use-loaded.ts';
import { useRootClass } from '../../kit/use-root-class.ts';
import { partyMessages } from '../../party/i18n/messages.ts';
import type { ScreenProps } from '../../screens/screen-props.ts';
import { loadMusic } from './load.ts';
import { MusicPlayer } from './player.ts';
import './music.css';

/** It is quieter while people talk, and in a match it stays under the game's own sounds. */
const GAINS = { playing: 0.22, waiting: 0.11 };

/** One for the page: Safari would keep a new one silent until the next click. */
let pagePlayer: MusicPlayer | undefined;

/** Plays the chosen game's music, and is its mute, which is apart from that of the sounds. */
export function MusicButton({ room }: ScreenProps): JSX.Element {
  pagePlayer ??= new MusicPlayer();
  const player = pagePlayer;
  const [isWanted, setWanted] = useState(readSetting('music') !== 'off');
  const isAllowed = player.isAllowed.value;
  const isOn = isWanted && isAllowed;
  const loaded = useLoaded(isOn ? room.game : undefined, loadMusic);
  const music = loaded instanceof Error ? undefined : loaded;
  useEffect(() => void (loaded instanceof Error && console.error(loaded)), [loaded]);
  // In a round, the table that is shown may have finished while the others play on.
  const isPlaying = room.round ? !room.round.points && !room.pausedBy : room.phase === 'playing';
  useEffect(() => player.play(music, isPlaying ? GAINS.playing : GAINS.waiting), [player, music, isPlaying]);
  useEffect(() => {
    const stopped = new AbortController();
    // A click is heard after the button has handled it, so the first one there starts the music and does not mute it.
    listen(window, 'click', player.allow, stopped.signal);
    listen(window, 'keyup', player.allow, stopped.signal);
    return () => {
      stopped.abort();
      player.play(undefined, 0);
    };
  }, [player]);

  const toggle = (): void => {
    writeSetting('music', isOn ? 'off' : 'on');
    setWanted(!isOn);
  };
  const explains = isWanted && !isAllowed && !!room.lobby && !room.poll && !room.night?.awards;
  useRootClass('music-locked', explains);
  const text = partyMessages.show;
  return (
    <div class="music">
      {explains && <p class="muted">{text.musicLocked}</p>}
      <button type="button" class="small sound" aria-label={text.music} aria-pressed={isOn} onClick={toggle}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M9 17V6l10-2v11" />
          <path
            d="M9 17a2.5 2.5 0 1 1-5 0a2.5 2.5 0 0 1 5 0zM19 15a2.5 2.5 0 1 1-5 0a2.5 2.5 0 0 1 5 0z"
            fill="currentColor"
          />
          {!isOn && <path d="M3 3l18 18" />}
        </svg>
      </button>
    </div>
  );
}
