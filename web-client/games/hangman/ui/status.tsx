/** The status text: the round, whose turn it is, and the last guess. */

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { MatchTime, SeatId } from '../../../../shared/game.ts';
import { HARDEST, type HangmanView } from '../../../../shared/games/hangman/view.ts';
import { bidiIsolate } from '../../../kit/bidi.ts';
import { Deadline } from '../../../kit/deadline.tsx';
import type { Occupant } from '../../../kit/game-client.ts';
import { describeFigure } from '../art/figure.tsx';
import { messages } from '../i18n/messages.ts';
import { focusIfFree } from '../input/hidden-input.tsx';
import { describeMask } from './masked-word.tsx';

type Props = { readonly view: HangmanView; readonly occupants: readonly Occupant[] };

export function Round({ view, occupants }: Props): JSX.Element {
  return (
    <p class="round display">
      {roundDetails({ view: view.difficulty ? { ...view, category: null } : view, occupants }).map((fact) => (
        <span key={fact}>{fact}</span>
      ))}
    </p>
  );
}

export function Status({ view, occupants, now, isOver }: Props & { now(): MatchTime; isOver: boolean }): JSX.Element {
  const { last, deadline, stage } = view;
  const isCutShort = isOver && stage !== 'over';
  const headline = isCutShort && !view.covered ? messages.finalScores : headlineOf({ view, occupants });
  const lastGuess = last && (last.right ? messages.right : messages.wrong)(nameIn(last.seat, occupants), last.guess);
  const details = [...roundDetails({ view, occupants }), ...(view.clue ? [messages.clue(view.clue)] : [])];
  const opening = lastGuess ?? `${details.join('. ')}.`;
  const spoken =
    stage === 'setting' || view.covered ? [headline] : [opening, describeMask(view), describeFigure(view), headline];
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => focusIfFree(heading.current));
  return (
    <div class="status">
      <h2 ref={heading} tabIndex={-1}>
        {headline}
      </h2>
      {deadline !== null && !isOver && !view.covered && (stage === 'setting' || stage === 'guessing') && (
        <Deadline at={deadline} now={now} format={messages.seconds} />
      )}
      {view.clue && (
        <p class="word-clue" dir="auto">
          {view.clue}
        </p>
      )}
      {view.difficulty ? (
        <Clue category={view.category} difficulty={view.difficulty} />
      ) : (
        <p class={last?.right ? 'news right' : 'news'}>{lastGuess}</p>
      )}
      <p class="unseen" id="hangman-spoken" aria-live="polite" aria-atomic="true">
        {spoken.join(' ')}
      </p>
    </div>
  );
}

/** A sprint shows a word's category beside the word itself. */
function Clue({ category, difficulty }: { category: string | null; difficulty: number }): JSX.Element {
  return (
    <p class="news clue display">
      {category && <span class="category">{categoryName(category)}</span>}
      <span class="difficulty" role="img" aria-label={messages.difficulty(difficulty, HARDEST)}>
        {Array.from({ length: HARDEST }, (_, step) => (
          <i key={step} data-lit={step < difficulty} />
        ))}
      </span>
    </p>
  );
}

function categoryName(category: string): string {
  const names: Record<string, string> = messages.options.category.values;
  // A host's own category can be any text.
  return (Object.hasOwn(names, category) && names[category]) || category;
}

function roundDetails({ view, occupants }: Props): string[] {
  return [
    messages.round(view.round, view.rounds),
    ...(view.category ? [categoryName(view.category)] : []),
    ...(view.setter && view.stage !== 'setting' ? [messages.setBy(nameIn(view.setter, occupants))] : []),
  ];
}

function headlineOf({ view, occupants }: Props): string {
  const { status } = messages;
  const me = occupants.find(({ mine }) => mine)?.seat;
  if (view.covered) return status.covered;
  if (view.stage === 'setting' && view.setter)
    return view.setter === me ? status.youSet : status.setting(nameIn(view.setter, occupants));
  const gained = view.players.find(({ seat }) => seat === me)?.gained;
  if (view.mode === 'sprint' && view.fate === 'solved' && gained) return status.scored(gained);
  if (view.stage !== 'guessing') return status[view.fate ?? 'raceOver'];
  if (view.turn) return view.turn === me ? status.yourTurn : status.turn(nameIn(view.turn, occupants));
  if (view.fate) return view.fate === 'solved' ? status.finished : status.out;
  return me ? status.race : status.watchingRace;
}

function nameIn(seat: SeatId, occupants: readonly Occupant[]): string {
  return bidiIsolate(occupants.find((one) => one.seat === seat)?.name ?? messages.seat(seat));
}
