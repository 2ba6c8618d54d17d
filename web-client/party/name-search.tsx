import type { JSX } from 'preact';
import { partyMessages } from './i18n/messages.ts';

export function NameSearch({ typed, onType }: { typed: string; onType(typed: string): void }): JSX.Element {
  return (
    <input
      type="search"
      aria-label={partyMessages.find}
      placeholder={partyMessages.find}
      value={typed}
      onInput={({ currentTarget }) => onType(currentTarget.value)}
    />
  );
}
