/** Saving a map as a text file, and opening one. */
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { parseDraft } from '../../../../shared/games/lemmings/map-file.ts';
import type { EditorInput, Level } from '../../../../shared/games/lemmings/view.ts';
import { formatMap } from '../../../../shared/games/lemmings/write-file.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { Refusal } from '../../../../shared/refusal.ts';
import { editorMessages } from '../i18n/messages.ts';
import { explain, FormDialog } from './dialog.tsx';

/** Uses a download link, because the File System Access API needs HTTPS. */
export function saveMap(level: Level): void {
  const link = document.createElement('a');
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(formatMap(level))}`;
  link.download = `${level.terms.name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? editorMessages.fileName}.txt`;
  link.click();
}

export function OpenMap({ send, close }: { send(input: EditorInput): void; close(): void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');

  const open = async (source: Blob): Promise<void> => {
    if (source.size > LIMITS.textBytes) return setProblem(editorMessages.open.tooLarge(LIMITS.textBytes / 1024));
    const level = parseDraft(await source.text());
    if (level instanceof Refusal) return setProblem(explain(level));
    // Reformatting drops any extra header text, so that even the largest map fits in one message.
    send({ type: 'open', text: formatMap(level) });
    close();
  };
  const openPicked = async (input: HTMLInputElement): Promise<void> => {
    if (input.files?.[0]) await open(input.files[0]);
    input.value = '';
  };
  return (
    <FormDialog
      title={editorMessages.open.title}
      action={editorMessages.open.use}
      problem={problem}
      submit={(form) => open(new Blob(form.getAll('text')))}
      close={close}
    >
      <div class="editor-open">
        <p class="muted">{editorMessages.open.note}</p>
        <input
          type="file"
          hidden
          accept=".txt"
          ref={picker}
          onChange={({ currentTarget }) => openPicked(currentTarget)}
        />
        <button type="button" onClick={() => picker.current?.click()}>
          {editorMessages.open.file}
        </button>
        <label class="field">
          <span>{editorMessages.open.paste}</span>
          <textarea name="text" rows={7} wrap="off" spellcheck={false} autocapitalize="off" />
        </label>
      </div>
    </FormDialog>
  );
}
