import type { JSX } from 'preact';
import { LIMITS } from '../../shared/limits.ts';
import { recall, remember } from '../kit/remembered.ts';
import { words } from '../words/words.ts';

/** The name is kept for the next room too. `given` is what the room calls this player meanwhile. */
export function NameField({ given, onName }: { given?: string; onName?: (name: string) => void }): JSX.Element {
  return (
    <label class="field name-field">
      <span>{words.home.name}</span>
      <input
        defaultValue={recall('name')}
        placeholder={given}
        maxLength={LIMITS.nameLength}
        autoComplete="nickname"
        enterKeyHint="done"
        dir="auto"
        onInput={({ currentTarget: { value } }) => {
          remember('name', value);
          onName?.(value);
        }}
      />
    </label>
  );
}
