import type { JSX } from 'preact';
import { confirm } from '../kit/confirm.tsx';
import type { Question } from '../kit/game-client.ts';

interface Props {
  readonly question: Question;
  readonly class?: string;
  readonly label?: string;
  readonly disabled?: boolean;
  act(): void;
}

/** A button that asks before it acts. Its text is the question's `action`. */
export function ConfirmButton({ question, label, act, ...rest }: Props): JSX.Element {
  return (
    <button type="button" aria-label={label} {...rest} onClick={async () => (await confirm(question)) && act()}>
      {question.action}
    </button>
  );
}
