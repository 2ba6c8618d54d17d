/** The dialog for rebinding keys. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { KEY_SETS } from '../../../../shared/protocol.ts';
import { boundCodes, canBind, DEFAULT_BINDINGS, keyLabel, rebind } from '../../../kit/key-bindings.ts';
import { bindings, keyboardLayout, keyLabels } from '../../../kit/saved-keys.ts';
import { useModal } from '../../../kit/use-modal.ts';
import { DIRECTIONS } from '../geometry.ts';
import { loadLobbyText, lobbyMessages } from '../i18n/lobby/messages.ts';
import { messages } from '../i18n/messages.ts';

export const loadKeyDialog = (): Promise<typeof KeyDialog> => loadLobbyText().then(() => KeyDialog);

function KeyDialog({ onClose }: { onClose(): void }): JSX.Element {
  const dialog = useModal();
  /** The code of the key that is about to be replaced. */
  const [chosen, setChosen] = useState<string | undefined>();
  const [status, setStatus] = useState(lobbyMessages.rebind.choose);
  const choose = (code?: string, text = code ? lobbyMessages.rebind.press : lobbyMessages.rebind.choose): void => {
    setChosen(code);
    setStatus(text);
  };

  const press = (event: KeyboardEvent): void => {
    const { code } = event;
    if (!chosen || event.repeat) return;
    if (code !== 'Tab') event.preventDefault();
    if (code === 'Tab' || code === 'Escape' || code === chosen) choose();
    else if (canBind(code)) {
      const taken = boundCodes(bindings.value).includes(code);
      bindings.value = rebind(bindings.value, chosen, code);
      choose(
        undefined,
        taken
          ? lobbyMessages.rebind.swapped(keyLabel(code, keyboardLayout.value), keyLabel(chosen, keyboardLayout.value))
          : undefined,
      );
    } else setStatus(lobbyMessages.rebind.reserved);
  };
  const reset = (): void => {
    bindings.value = DEFAULT_BINDINGS;
    choose();
  };

  return (
    <dialog class="pacman-rebind" ref={dialog} aria-label={messages.changeKeys} onClose={onClose} onKeyDown={press}>
      <h2>{messages.changeKeys}</h2>
      <div>
        {KEY_SETS.map((set, index) => (
          <fieldset key={set}>
            <legend class="muted">{lobbyMessages.rebind.set(index + 1)}</legend>
            <div>
              {DIRECTIONS.map((direction, place) => {
                const [code, label = ''] = [bindings.value[set][place], keyLabels(set)[place]];
                return (
                  <button
                    key={direction}
                    type="button"
                    aria-label={lobbyMessages.rebind.key(messages.directions[direction], label)}
                    aria-pressed={code === chosen}
                    onClick={({ currentTarget }) => {
                      // Safari does not focus a button that is clicked.
                      currentTarget.focus();
                      choose(code === chosen ? undefined : code);
                    }}
                  >
                    {code === chosen ? '?' : label}
                  </button>
                );
              })}
            </div>
          </fieldset>
        ))}
      </div>
      <p role="status">{status}</p>
      <footer>
        <button type="button" onClick={reset}>
          {lobbyMessages.rebind.reset}
        </button>
        <button type="button" class="primary" onClick={() => dialog.current?.close()}>
          {lobbyMessages.rebind.done}
        </button>
      </footer>
    </dialog>
  );
}
