import type { HangmanInput, HangmanPreview, HangmanView } from '../../../shared/games/hangman/view.ts';
import type { GameClient } from '../../kit/game-client.ts';
import { language } from '../../kit/language.ts';
import { mount } from '../../kit/mount.ts';
import styles from './hangman.css?url';
import { Lobby } from './lobby.tsx';
import { Match } from './match.tsx';
import { sounds } from './sounds.ts';
import { words } from './words/words.ts';

/** Time to read the last word before the result card covers it. */
const LAST_WORD_MS = 3500;

const client: GameClient<HangmanView, HangmanInput, HangmanPreview> = {
  words,
  styles,
  sharesKeyboard: false,
  playNow: { options: { language } },
  fields: () => ({
    main: ['mode', 'language', 'category'],
    more: ['rounds', 'seconds'],
  }),
  brief: ({ mode }) => ({ ...words.brief, goal: words.brief.goals[mode] }),
  sounds,
  mountLobby: (element, desk) => mount(element, <Lobby desk={desk} />),
  mountMatch: (element, table) => mount(element, <Match table={table} />),
  verdict: ({ word }) => ({ headline: words.finalScores, detail: words.lastWord(word ?? ''), afterMs: LAST_WORD_MS }),
};

export default client;
