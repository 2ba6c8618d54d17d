/** The room's link at the server's public address, for guests who are not on its network. */
import type { FunctionComponent, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { RoomMessage } from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import { useModal } from '../kit/use-modal.ts';
import { type AfarMessages, loadAfarMessages } from './i18n/messages.ts';
import '../styles/form-dialog.css';
import './afar.css';

export async function loadInviteFromAfar(inviteUrl: string): Promise<FunctionComponent<{ room: RoomMessage }>> {
  const text = await loadAfarMessages();
  return ({ room: { code, settings } }) => {
    const [open, setOpen] = useState(false);
    const link = new URL(`r/${code}`, inviteUrl).href;
    return (
      <>
        <button type="button" class="small afar-button" onClick={() => setOpen(true)}>
          {text.title}
        </button>
        {open && <LinkDialog link={link} locked={settings.locked} text={text} close={() => setOpen(false)} />}
      </>
    );
  };
}

interface DialogProps {
  readonly link: string;
  readonly locked: boolean;
  readonly text: AfarMessages;
  close(): void;
}

function LinkDialog({ link, locked, text, close }: DialogProps): JSX.Element {
  const dialog = useModal({ dismissible: true });
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState('');
  const select = (): void => {
    field.current?.focus();
    field.current?.setSelectionRange(0, link.length);
  };
  const copy = (): void => {
    select();
    // `navigator.clipboard` does not exist on plain HTTP.
    setOutcome(document.execCommand('copy') ? text.copied : text.copyYourself);
  };
  // It rejects when the person closes the sheet.
  const share = (): void => void navigator.share({ url: link }).catch(() => {});
  return (
    <dialog class="form-dialog afar panel" ref={dialog} aria-label={text.title} onClose={close}>
      <div class="stack">
        <h2>{text.title}</h2>
        <p>{locked ? messages.states.locked : text.hint}</p>
        <textarea ref={field} readOnly rows={3} aria-label={text.link} value={link} onClick={select} />
        <p class="muted" role="status">
          {outcome}
        </p>
        <footer class="row">
          <button type="button" class="primary" onClick={copy}>
            {text.copy}
          </button>
          {'share' in navigator && (
            <button type="button" onClick={share}>
              {text.share}
            </button>
          )}
          <button type="button" onClick={() => dialog.current?.close()}>
            {messages.bar.close}
          </button>
        </footer>
      </div>
    </dialog>
  );
}
