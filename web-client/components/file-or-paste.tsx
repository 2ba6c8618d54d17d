import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../shared/limits.ts';
import { partyMessages } from '../party/i18n/messages.ts';
import type { PageSession } from '../room/page-session.ts';

/** Reads an option's text from a file or a text area. Pasted text is kept, so that the host can fix an error in it. */
export function FileOrPaste({
  session,
  option,
  extensions,
  onText,
}: {
  session: PageSession;
  option: string;
  extensions: string;
  onText(text: string): void;
}): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const area = useRef<HTMLTextAreaElement>(null);
  const [pasting, setPasting] = useState(false);
  const [unused, setUnused] = useState(false);
  const use = (): void => {
    setUnused(false);
    onText(area.current?.value ?? '');
  };

  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file && file.size > LIMITS.textBytes) session.refuseAsTooLarge(LIMITS.textBytes, option);
    else if (file) onText(await file.text());
    // Reset the input, so that picking the same file again fires `change`.
    input.value = '';
  };
  return (
    <div class="own-text">
      <input
        type="file"
        hidden
        accept={extensions}
        ref={picker}
        onChange={({ currentTarget }) => open(currentTarget)}
      />
      <button type="button" class="small" onClick={() => picker.current?.click()}>
        {partyMessages.options.openFile}
      </button>
      <button type="button" class="small" aria-pressed={pasting} onClick={() => setPasting(!pasting)}>
        {partyMessages.options.paste}
      </button>
      <div class="pasting" hidden={!pasting} data-unused={unused || undefined}>
        <textarea
          ref={area}
          rows={6}
          wrap="off"
          spellcheck={false}
          aria-label={partyMessages.options.pasteHere}
          onInput={({ currentTarget }) => setUnused(currentTarget.value.trim() !== '')}
        />
        <button type="button" class="small" onClick={use}>
          {partyMessages.options.use}
        </button>
      </div>
    </div>
  );
}
