import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { serverInfo } from '../api.ts';
import { titleOf } from '../i18n/messages.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { urlOf } from '../route.ts';
import { FormDialog } from './form-dialog.tsx';
import { partyMessages } from './i18n/messages.ts';
import type { RoomProps } from './room-props.ts';

const LENGTHS = [15, 30, 60, 90, 120];
const USUAL_LENGTH = 60;

/** Asks how long the night is to run by itself, and with which games. */
export function NightDialog({ session, close }: RoomProps & { close(): void }): JSX.Element {
  const info = useLoaded('games', serverInfo);
  const all = info instanceof Error ? [] : (info?.games ?? []);
  const [minutes, setMinutes] = useState(USUAL_LENGTH);
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const games = all.map(({ id }) => id).filter((id) => !leftOut.includes(id));
  const toggle = (id: string): void =>
    setLeftOut(leftOut.includes(id) ? leftOut.filter((other) => other !== id) : [...leftOut, id]);
  const begin = (): void => session.send({ type: 'night', minutes, games: leftOut.length > 0 ? games : undefined });
  const text = partyMessages.night;
  return (
    <FormDialog
      title={text.run}
      action={text.begin}
      disabled={leftOut.length > 0 && games.length === 0}
      submit={begin}
      close={close}
    >
      <p class="muted hint">{text.hint}</p>
      <fieldset>
        <legend>{text.length}</legend>
        <div class="lengths">
          {LENGTHS.map((length) => (
            <button key={length} type="button" aria-pressed={length === minutes} onClick={() => setMinutes(length)}>
              {partyMessages.minutes(length)}
            </button>
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend>{text.games}</legend>
        <div class="night-games">
          {all.map(({ id, titles, picture }) => (
            <label key={id} class="field tick">
              <input type="checkbox" checked={games.includes(id)} onChange={() => toggle(id)} />
              <img src={urlOf(picture).href} alt="" />
              <span>{titleOf(titles)}</span>
            </label>
          ))}
        </div>
      </fieldset>
    </FormDialog>
  );
}
