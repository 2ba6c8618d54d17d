import type {
  LemmingsInput,
  LemmingsPreview,
  LemmingsSignal,
  LemmingsView,
} from '../../../shared/games/lemmings/view.ts';
import type { GameClient } from '../../kit/game-client.ts';
import { lazy } from '../../kit/lazy.tsx';
import { mount } from '../../kit/mount.ts';
import { withPending } from '../../kit/pending.ts';
import { battleBrief } from './battle/cards.ts';
import { loadMessages, messages } from './i18n/messages.ts';
import { expectationOf } from './input/expectations.ts';
import { sounds } from './sounds.ts';
import styles from './styles/lemmings.css?url';
import { fields } from './ui/fields.ts';
import { Lobby } from './ui/lobby.tsx';
import { Match } from './ui/match.tsx';
import { verdict } from './ui/verdict.ts';

/** Only a host needs them. */
const MapFiles = lazy(async () => (await import('./ui/map-files.tsx')).loadMapFiles());

const client = (): GameClient<LemmingsView, LemmingsInput, LemmingsPreview, LemmingsSignal> => ({
  words: messages,
  styles,
  format: 2,
  sharesKeyboard: false,
  pausesItself: ({ rules }) => rules !== 'battle',
  playNow: { options: { rules: 'rescue' } },
  fields,
  rankedBy: () => messages.rankedBy,
  brief: (view, seat) => (view.rules === 'battle' ? battleBrief(view, seat) : messages.briefs[view.rules]),
  goal: ({ rules }) => messages.briefs[rules].goal,
  sounds,
  music: async () => (await import('./music.ts')).music,
  mountLobby: (element, desk) => mount(element, <Lobby desk={desk} />),
  mountFiles: (element, desk) => mount(element, <MapFiles desk={desk} />),
  mountMatch: (element, table) => mount(element, <Match table={withPending(table, expectationOf)} />),
  verdict,
});

export default loadMessages().then(client);
