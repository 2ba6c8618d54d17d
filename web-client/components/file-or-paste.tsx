import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { partyMessages } from '../party/i18n/messages.ts';
import { FileButton } from './file-button.tsx';

interface Props {
  readonly extensions: string;
  /** More buttons, after the one that opens a file. */
  readonly children?: ComponentChildren;
  onFile(file: File): Promise<void>;
  onText(text: string): void;
}

/** Takes an option's text from a file or a text area. Pasted text is kept, so that the host can fix an error in it. */
export function FileOrPaste({ extensions, children, onFile, onText }: Props): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null);
  const [pasting, setPasting] = useState(false);
  const [unused, setUnused] = useState(false);
  const use = (): void => {
    setUnused(false);
    onText(area.current?.value ?? '');
  };

  return (
    <div class="own-text">
      <FileButton label={partyMessages.options.openFile} extensions={extensions} onFile={onFile} />
      {children}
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
