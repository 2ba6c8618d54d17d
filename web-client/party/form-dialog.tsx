import type { ComponentChildren, JSX } from 'preact';
import { messages } from '../i18n/messages.ts';
import { useModal } from '../kit/use-modal.ts';
import '../styles/form-dialog.css';

interface Props {
  readonly title: string;
  readonly action: string;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
  submit(): void;
  close(): void;
}

/** A modal form, which closes when it is submitted or cancelled. */
export function FormDialog({ title, action, disabled, children, submit, close }: Props): JSX.Element {
  const dialog = useModal();
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    submit();
    dialog.current?.close();
  };
  return (
    <dialog class="form-dialog panel" ref={dialog} aria-label={title} onClose={close}>
      <form class="stack" onSubmit={onSubmit}>
        <h2>{title}</h2>
        {children}
        <footer class="row">
          <button type="button" onClick={() => dialog.current?.close()}>
            {messages.confirm.cancel}
          </button>
          <button type="submit" class="primary" disabled={disabled}>
            {action}
          </button>
        </footer>
      </form>
    </dialog>
  );
}
