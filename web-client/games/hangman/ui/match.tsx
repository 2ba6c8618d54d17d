/** The match screen. Every part is rendered from the view and the pending inputs. */
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { type HangmanInput, type HangmanView, isRace } from '../../../../shared/games/hangman/view.ts';
import type { PendingTable } from '../../../kit/pending.ts';
import { Gallows } from '../art/figure.tsx';
import { HiddenInput } from '../input/hidden-input.tsx';
import { Letters, Misses } from '../input/letters.tsx';
import { SecretForm, WordForm } from '../input/word-forms.tsx';
import { MaskedWord } from './masked-word.tsx';
import { Players } from './players.tsx';
import { Round, Status } from './status.tsx';

export function Match({ table }: { table: PendingTable<HangmanView, HangmanInput> }): JSX.Element {
  const occupants = table.occupants.value;
  const featured = occupants.find((occupant) => occupant.featured)?.seat;
  const figure = featured && table.view.value.figures?.[featured];
  const view = figure ? { ...table.view.value, ...figure } : table.view.value;
  const me = occupants.find(({ mine }) => mine)?.seat;
  const guesser = me !== undefined && me !== view.setter;
  const isPlaying = table.stage.value === 'playing';
  const myTurn = isPlaying && guesser && view.stage === 'guessing' && !view.fate && (isRace(view) || view.turn === me);
  const send = (input: HangmanInput): void => {
    if (me) table.send(me, input);
  };
  const guessLetter = useCallback((letter: string): void => send({ type: 'guess', letter }), [table, me]);
  // A pending letter changes one key, so only a pending word renders the whole screen.
  const pendingWord = useMemo(
    () => computed(() => table.pending.value.find((input) => 'word' in input)?.word),
    [table],
  ).value;

  // In a race each player has private letters and a private figure, so a spectator sees the list of players instead.
  // A covered view has no letters either.
  const playersOnly = (isRace(view) && !me && !featured) || view.covered === true;

  return (
    <div
      class={playersOnly ? 'hangman grandstand' : 'hangman'}
      data-mode={view.mode}
      data-stage={view.stage}
      data-my-turn={myTurn}
    >
      <div class="scene">
        <Round view={view} occupants={occupants} />
        {!playersOnly && <Gallows key={view.round} parts={view.parts} fate={view.fate} />}
        {!playersOnly && <Misses view={view} />}
      </div>
      <div class="play">
        {view.stage !== 'setting' && !view.covered && (
          <MaskedWord key={view.round} view={playersOnly ? asWatched(view) : view} />
        )}
        <Status view={view} occupants={occupants} now={table.now} isOver={table.stage.value === 'over'} />
        {view.stage !== 'setting' && !playersOnly && (
          <Letters view={view} pending={table.pending} guess={guesser ? guessLetter : undefined} />
        )}
        {view.stage === 'setting' && me === view.setter && (
          <SecretForm pending={pendingWord} set={(word) => send({ type: 'set', word })} />
        )}
        {view.stage !== 'setting' && guesser && (
          <>
            <WordForm
              key={view.round}
              view={view}
              pending={pendingWord !== undefined}
              guess={(word) => send({ type: 'guess', word })}
            />
            {view.stage !== 'over' && <HiddenInput onLetter={guessLetter} />}
          </>
        )}
      </div>
      <Players view={view} occupants={occupants} />
    </div>
  );
}

/** A watcher of a race has no figure. Once the word is told, it counts as found if anyone found it. */
function asWatched(view: HangmanView): HangmanView {
  const wasFound = view.stage !== 'guessing' && view.players.some(({ progress }) => progress?.fate === 'solved');
  return wasFound && view.word ? { ...view, masked: view.word, fate: 'solved' } : view;
}
