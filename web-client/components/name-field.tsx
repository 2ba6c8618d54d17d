import type { JSX } from 'preact';
import { LIMITS } from '../../shared/limits.ts';
import { messages } from '../i18n/messages.ts';
import { writeSetting } from '../kit/storage.ts';
import { ownName } from '../own-name.ts';

/**
 * Saves the name for later rooms. `assignedName` is the member's current name in the room.
 */
export function NameField({
  label = messages.home.name,
  assignedName,
  required,
  onName,
}: {
  label?: string;
  assignedName?: string;
  required?: boolean;
  onName?: (name: string) => void;
}): JSX.Element {
  return (
    <label class="field name-field">
      <span>{label}</span>
      <input
        defaultValue={assignedName ?? ownName()}
        placeholder={assignedName ?? ownName()}
        required={required}
        maxLength={LIMITS.nameLength}
        autoComplete="nickname"
        enterKeyHint="done"
        dir="auto"
        // Typing then replaces the name that was offered.
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget: { value } }) => {
          writeSetting('name', value);
          onName?.(value);
        }}
      />
    </label>
  );
}
