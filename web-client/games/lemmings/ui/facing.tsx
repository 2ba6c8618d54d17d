import type { JSX } from 'preact';
import type { Direction } from '../../../../shared/games/lemmings/view.ts';
import { Icon } from '../art/icons.tsx';
import { messages } from '../i18n/messages.ts';
import { KeyCap, useKeys } from './controls.tsx';

interface Props {
  /** `null` is either way. */
  readonly facing: Direction | null;
  choose(facing: Direction | null): void;
}

/** Limits taps to the lemmings that face one way, to tell apart those that overlap. */
export function FacingButton({ facing, choose }: Props): JSX.Element {
  const name = facing === null ? 'either' : facing === 1 ? 'right' : 'left';
  const next = (): void => choose(({ either: -1, left: 1, right: null } as const)[name]);
  useKeys(['d'], next);
  return (
    <button type="button" class="lemmings-facing" aria-pressed={facing !== null} data-repeatable onClick={next}>
      <Icon name={name} />
      {messages.facing[name]}
      <KeyCap cap="D" />
    </button>
  );
}
