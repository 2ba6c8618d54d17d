import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lazy } from '../../../kit/lazy.tsx';
import { messages } from '../i18n/messages.ts';

const KeyDialog = lazy(async () => (await import('./key-dialog.tsx')).loadKeyDialog());

export function ChangeKeys(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="small pacman-change-keys" onClick={() => setOpen(true)}>
        {messages.changeKeys}
      </button>
      {open && <KeyDialog onClose={() => setOpen(false)} />}
    </>
  );
}
