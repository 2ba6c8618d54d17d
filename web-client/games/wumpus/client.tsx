import type { WumpusInput, WumpusPreview, WumpusSignal, WumpusView } from '../../../shared/games/wumpus/view.ts';
import { prefersCalm } from '../../kit/canvas.ts';
import type { GameClient } from '../../kit/game-client.ts';
import { mount } from '../../kit/mount.ts';
import { beatsOf, lengthOf } from './beats.ts';
import { Lobby } from './lobby.tsx';
import { mountMatch } from './match.tsx';
import { sounds } from './sounds.ts';
import { words } from './words/words.ts';
import styles from './wumpus.css?url';

/** Time to study the revealed cave before the result card covers it. */
const REVEAL_MS = 5000;

const client: GameClient<WumpusView, WumpusInput, WumpusPreview, WumpusSignal> = {
  words,
  styles,
  sharesKeyboard: false,
  playNow: {},
  fields: () => ({ main: ['variant', 'rooms'], more: ['hints', 'deadline', 'sameCave'] }),
  brief: () => words.brief,
  sounds,
  mountLobby: (element, desk) => mount(element, <Lobby desk={desk} />),
  mountMatch,
  verdict({ variant, result, reveal, round, log }) {
    const { headlines, won, lost } = words.variants[variant];
    const lair = reveal?.atEnd.quarry[0] ?? 0;
    return {
      headline: headlines[result ?? 'no-light'],
      detail: result === 'won' ? won(lair, round) : lost(lair),
      afterMs: (prefersCalm() ? 0 : lengthOf(beatsOf(log.filter((entry) => entry.round === round)))) + REVEAL_MS,
      rematches: [
        { label: words.rematches.fresh, options: { sameCave: false } },
        { label: words.rematches.same, options: { sameCave: true } },
      ],
    };
  },
};

export default client;
