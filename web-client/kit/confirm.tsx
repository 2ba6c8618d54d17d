/** The one way to ask before something that cannot be undone. Unlike `window.confirm`, it does not stop the page. */
import { render } from 'preact';
import { messages } from '../i18n/messages.ts';
import type { Question } from './game-client.ts';

/** Resolves to true if the user agrees. Escape, Cancel, another question and a change of screen all answer false. */
export function confirm({ title, detail, action }: Question): Promise<boolean> {
  cancelQuestion();
  const dialog = Object.assign(document.createElement('dialog'), { className: 'confirm card panel' });
  dialog.setAttribute('role', 'alertdialog');
  dialog.setAttribute('aria-label', title);
  // Cancel comes first and so has the focus: a held or repeated Enter destroys nothing.
  render(
    <div class="stack">
      <h2>{title}</h2>
      {detail && <p class="muted">{detail}</p>}
      <div class="row">
        <button type="button" onClick={() => dialog.close()}>
          {messages.confirm.cancel}
        </button>
        <button type="button" class="primary" onClick={() => dialog.close('yes')}>
          {action}
        </button>
      </div>
    </div>,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === 'yes');
    };
  });
}

/** Answers the open question, if there is one, with false. */
export function cancelQuestion(): void {
  document.querySelector<HTMLDialogElement>('dialog.confirm[open]')?.close();
}
