/** The button that opens the dialog in which keys are changed. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { KEY_SETS } from '../../../../shared/protocol.ts';
import { canBind, capOf, codesIn, rebound, USUAL_BINDINGS } from '../../../kit/key-bindings.ts';
import { bindings, capsOf, layout } from '../../../kit/saved-keys.ts';
import { DIRECTIONS } from '../geometry.ts';
import { messages } from '../i18n/messages.ts';

export function ChangeKeys(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="small pacman-change-keys" onClick={() => setOpen(true)}>
        {messages.rebind.title}
      </button>
      {open && <KeyDialog closed={() => setOpen(false)} />}
    </>
  );
}

function KeyDialog({ closed }: { closed(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  /** The code of the key that is about to be replaced. */
  const [chosen, setChosen] = useState<string | undefined>();
  const [news, setNews] = useState(messages.rebind.choose);
  const choose = (code?: string, told = code ? messages.rebind.press : messages.rebind.choose): void => {
    setChosen(code);
    setNews(told);
  };

  const press = (event: KeyboardEvent): void => {
    const { code } = event;
    if (!chosen || event.repeat) return;
    if (code !== 'Tab') event.preventDefault();
    if (code === 'Tab' || code === 'Escape' || code === chosen) choose();
    else if (canBind(code)) {
      const taken = codesIn(bindings.value).includes(code);
      bindings.value = rebound(bindings.value, chosen, code);
      choose(
        undefined,
        taken ? messages.rebind.swapped(capOf(code, layout.value), capOf(chosen, layout.value)) : undefined,
      );
    } else setNews(messages.rebind.reserved);
  };
  const reset = (): void => {
    bindings.value = USUAL_BINDINGS;
    choose();
  };

  return (
    <dialog class="pacman-rebind" ref={dialog} aria-label={messages.rebind.title} onClose={closed} onKeyDown={press}>
      <h2>{messages.rebind.title}</h2>
      <div>
        {KEY_SETS.map((set, index) => (
          <fieldset key={set}>
            <legend class="muted">{messages.rebind.set(index + 1)}</legend>
            {DIRECTIONS.map((direction, place) => {
              const [code, cap = ''] = [bindings.value[set][place], capsOf(set)[place]];
              return (
                <button
                  key={direction}
                  type="button"
                  aria-label={messages.rebind.key(messages.directions[direction], cap)}
                  aria-pressed={code === chosen}
                  onClick={({ currentTarget }) => {
                    // Safari does not focus a button that is clicked.
                    currentTarget.focus();
                    choose(code === chosen ? undefined : code);
                  }}
                >
                  {code === chosen ? '?' : cap}
                </button>
              );
            })}
          </fieldset>
        ))}
      </div>
      <p role="status">{news}</p>
      <footer>
        <button type="button" onClick={reset}>
          {messages.rebind.reset}
        </button>
        <button type="button" class="primary" onClick={() => dialog.current?.close()}>
          {messages.rebind.done}
        </button>
      </footer>
    </dialog>
  );
}
