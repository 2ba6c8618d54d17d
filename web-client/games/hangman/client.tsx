import type { HangmanInput, HangmanPreview, HangmanView } from '../../../shared/games/hangman/view.ts';
import type { GameClient } from '../../kit/game-client.ts';
import { language } from '../../kit/language.ts';
import { mount } from '../../kit/mount.ts';
import { withPending } from '../../kit/pending.ts';
import { loadMessages, messages } from './i18n/messages.ts';
import { expectationOf } from './input/expectations.ts';
import { sounds } from './sounds.ts';
import styles from './styles/hangman.css?url';
import { Lobby } from './ui/lobby.tsx';
import { Match } from './ui/match.tsx';

/** Time to read the last word before the result card covers it. */
const LAST_WORD_MS = 3500;

const client = (): GameClient<HangmanView, HangmanInput, HangmanPreview> => ({
  words: messages,
  styles,
  format: 2,
  sharesKeyboard: false,
  playNow: { options: { language } },
  fields: () => ({
    main: ['mode', 'language', 'category'],
    more: ['rounds', 'seconds'],
  }),
  brief: ({ mode }) => ({ ...messages.brief, goal: messages.brief.goals[mode] }),
  rankedBy: ({ mode }) => (mode === 'race' ? messages.rankedBy : undefined),
  goal: ({ mode }) => messages.brief.goals[mode],
  sounds,
  music: async () => (await import('./music.ts')).music,
  mountLobby: (element, desk) => mount(element, <Lobby desk={desk} />),
  mountMatch: (element, table) => mount(element, <Match table={withPending(table, expectationOf)} />),
  // A match that was cut short may have no word to show.
  verdict: ({ word }) => ({
    headline: messages.finalScores,
    detail: word ? messages.lastWord(word) : '',
    afterMs: word ? LAST_WORD_MS : 0,
  }),
});

export default loadMessages().then(client);
