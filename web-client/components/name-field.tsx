import type { JSX } from 'preact';
import { LIMITS } from '../../shared/limits.ts';
import { messages } from '../i18n/messages.ts';
import { readSetting, writeSetting } from '../kit/storage.ts';

/**
 * Saves the name for later rooms. `assignedName` is the member's current name in the room, shown as the placeholder.
 */
export function NameField({
  assignedName,
  onName,
}: {
  assignedName?: string;
  onName?: (name: string) => void;
}): JSX.Element {
  return (
    <label class="field name-field">
      <span>{messages.home.name}</span>
      <input
        defaultValue={readSetting('name')}
        placeholder={assignedName}
        maxLength={LIMITS.nameLength}
        autoComplete="nickname"
        enterKeyHint="done"
        dir="auto"
        onInput={({ currentTarget: { value } }) => {
          writeSetting('name', value);
          onName?.(value);
        }}
      />
    </label>
  );
}
