import type { JSX } from 'preact';
import { lookOf, SHORT_NAME_LENGTH } from './looks.ts';

/** A player's colour and shape, as tall as the text beside it. */
export function Badge({ look }: { look: number }): JSX.Element {
  const { colour, shape } = lookOf(look);
  return (
    <svg class="badge" viewBox="0 0 24 24" aria-hidden="true">
      <path d={shape} fill={colour} />
    </svg>
  );
}

/** A badge and a name. The name is isolated, so that right-to-left text cannot reorder what is around it. */
export function NameTag({ look, name }: { look: number; name: string }): JSX.Element {
  return (
    <span class="name-tag">
      <Badge look={look} />
      <bdi class={name.length > SHORT_NAME_LENGTH ? 'long' : undefined}>{name}</bdi>
    </span>
  );
}
