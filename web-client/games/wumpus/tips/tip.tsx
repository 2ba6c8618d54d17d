import type { JSX } from 'preact';
import { messages } from '../i18n/messages.ts';
import type { Coach } from './coach.ts';

/** The live region is always there, so that a screen reader announces each new lesson. */
export function Tip({ coach }: { coach: Coach }): JSX.Element {
  const lesson = coach.lesson.value;
  return (
    <div class="wumpus-tip" aria-live="polite">
      {lesson && (
        <>
          <p>{lesson.text}</p>
          <button type="button" class="small" onClick={() => coach.learn(lesson.id)}>
            {messages.tips.dismiss}
          </button>
        </>
      )}
    </div>
  );
}
