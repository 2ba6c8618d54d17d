import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { EditorInput } from '../../../../shared/games/lemmings/view.ts';
import { FileButton } from '../../../components/file-button.tsx';
import { EXTENSIONS, type Rows } from '../../../drawings/format.ts';
import { loadDrawingText } from '../../../drawings/i18n/messages.ts';
import { Report } from '../../../drawings/report.tsx';
import { useOpening } from '../../../drawings/use-opening.ts';
import { Shelf } from '../../../shelf/shelf.tsx';
import { editorMessages } from '../i18n/messages.ts';
import { mapFormat } from '../ui/map-format.tsx';
import { FormDialog } from './dialog.tsx';

interface Props {
  /** Those of the map that is being painted. */
  readonly rows: Rows;
  send(input: EditorInput): void;
  close(): void;
}

export const loadOpenMap = (): Promise<typeof OpenMap> => loadDrawingText().then(() => OpenMap);

/** It stays open after a map that has notices. After any other it is only hidden, so that the shelf still gets the map. */
function OpenMap({ rows, send, close }: Props): JSX.Element {
  const words = editorMessages.open;
  const format = mapFormat(true);
  const [stage, setStage] = useState<'choosing' | 'noticed' | 'done'>('choosing');
  const opening = useOpening(format, rows, (text, notices) => {
    send({ type: 'open', text });
    setStage(notices.length > 0 ? 'noticed' : 'done');
  });
  return (
    <FormDialog
      title={words.title}
      action={words.use}
      problem={opening.problem ?? ''}
      dismissal={stage === 'noticed' ? editorMessages.open.close : undefined}
      isHidden={stage === 'done'}
      submit={(form) => opening.open({ name: '', text: String(form.get('text')) })}
      close={close}
    >
      <div class="editor-open">
        <p class="muted">{words.note}</p>
        <div class="editor-sources">
          <FileButton label={words.file} extensions={EXTENSIONS.map} onFile={opening.openFile} />
          <Shelf kind={format.kind} kept={opening.kept} use={(file) => opening.openFile(file, true)} />
        </div>
        <label class="field">
          <span>{words.paste}</span>
          <textarea name="text" required rows={7} wrap="off" spellcheck={false} autocapitalize="off" />
        </label>
      </div>
      <div>
        <Report format={format} opening={opening} />
      </div>
    </FormDialog>
  );
}
