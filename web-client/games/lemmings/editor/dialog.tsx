import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Refusal } from '../../../../shared/refusal.ts';
import { refusalText } from '../../../kit/refusals.ts';
import { useModal } from '../../../kit/use-modal.ts';
import { messages } from '../i18n/messages.ts';

interface Props {
  readonly title: string;
  readonly action: string;
  /** Why the last submit was refused. The dialog stays open and keeps its input. */
  readonly problem: string;
  /** The label of the button that closes it, if not "Cancel". */
  readonly dismissal?: string;
  /** Closes it without calling `close`, so that its content stays mounted. */
  readonly isHidden?: boolean;
  readonly children: ComponentChildren;
  submit(form: FormData): void;
  close(): void;
}

export function FormDialog({
  title,
  action,
  problem,
  dismissal,
  isHidden,
  children,
  submit,
  close,
}: Props): JSX.Element {
  const dialog = useModal();
  useLayoutEffect(() => {
    if (isHidden) dialog.current?.close();
  }, [isHidden]);
  return (
    <dialog class="editor-dialog" ref={dialog} aria-label={title} onClose={isHidden ? undefined : close}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit(new FormData(event.currentTarget));
        }}
      >
        {/* The heading takes the initial focus, so that a phone's keyboard does not open over the form. */}
        <h2 tabIndex={-1}>{title}</h2>
        <div class="editor-form">{children}</div>
        <footer>
          <p class="problem" role="alert">
            {problem}
          </p>
          <button type="button" onClick={close}>
            {dismissal ?? messages.cancel}
          </button>
          <button type="submit" class="primary">
            {action}
          </button>
        </footer>
      </form>
    </dialog>
  );
}

export function explain(refusal: Refusal): string {
  return refusalText(refusal, messages.refusals);
}
