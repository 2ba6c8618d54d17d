/** The lobby's form, drawn from the JSON Schema of a game's options. */
import { Fragment, type JSX } from 'preact';
import type { Json } from '../../shared/json.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { RoomMessage } from '../../shared/protocol.ts';
import { errorText } from '../i18n/messages.ts';
import { download } from '../kit/download.ts';
import type { LoadedGame } from '../load-game.ts';
import { partyMessages } from '../party/i18n/messages.ts';
import { deskOf } from '../room/desk.ts';
import { type Choice, configure, schemaOf } from '../room/options.ts';
import type { PageSession } from '../room/page-session.ts';
import { FileOrPaste } from './file-or-paste.tsx';
import { GuardedMount } from './game-mount.tsx';

interface Props {
  readonly session: PageSession;
  readonly game: LoadedGame;
  readonly room: RoomMessage;
}

export function OptionsForm(props: Props): JSX.Element {
  const { main, more } = props.game.client.fields(props.room.options);
  const fields = (names: readonly string[]): JSX.Element => (
    <fieldset disabled={!props.session.isHost.value}>
      <div class="fields">
        {names.map((name) => (
          <Fragment key={name}>
            <Field {...props} name={name} />
            <Problem {...props} name={name} />
          </Fragment>
        ))}
      </div>
    </fieldset>
  );
  return (
    <div class="options">
      {/* The game's own panel, just above, sets the options that the form lacks. */}
      {props.session.optionErrors.all.value
        .filter(({ option }) => !main.includes(option) && !more.includes(option))
        .map(({ option }) => (
          <Problem key={option} {...props} name={option} />
        ))}
      {fields(main)}
      <div role="status">
        {props.session.isHost.value &&
          props.session.room.value?.lobby?.adjusted?.map((name) => <Adjusted key={name} {...props} name={name} />)}
      </div>
      {more.length > 0 && (
        <details>
          <summary>{partyMessages.options.more}</summary>
          {fields(more)}
        </details>
      )}
    </div>
  );
}

function Adjusted({ game, room: { options }, name }: Props & { name: string }): JSX.Element {
  const { label = name, values = {} } = game.client.words.options[name] ?? {};
  const value = String(options[name] ?? partyMessages.options.automatic);
  return <p class="adjusted">{partyMessages.options.adjusted(label, values[value] ?? value)}</p>;
}

/** A bad file stays bad whatever else changes. Another value may have been refused because of the other options. */
function Problem({ session, game, name }: Props & { name: string }): JSX.Element | null {
  const refused = session.optionErrors.all.value.find(({ option }) => option === name);
  const isFile = schemaOf(game, name).file !== undefined;
  if (!refused || (refused.old && !isFile)) return null;
  return (
    <p class="problem" role="alert" data-option={name} data-unused={isFile || undefined}>
      {errorText(refused.error, game.client.words.refusals)}
    </p>
  );
}

function Field(props: Props & { name: string }): JSX.Element {
  const { session, game, name } = props;
  const { options } = props.room;
  const schema = schemaOf(game, name);
  const { label = name, values = {} } = game.client.words.options[name] ?? {};
  const value = options[name];
  const choices: readonly Choice[] | undefined =
    game.client.fields(options).choices?.[name] ?? schema.enum ?? schema.examples;
  const set = (to: Json): void => void configure(session, game, { [name]: to });
  // Subscribe to errors: after a refused change, the re-render resets the control to the unchanged option.
  const refused = session.optionErrors.all.value.find(({ option }) => option === name)?.error ?? session.error.value;

  if (schema.type === 'boolean') {
    return (
      <label class="field tick">
        <input type="checkbox" checked={value === true} onChange={({ currentTarget }) => set(currentTarget.checked)} />
        <span>{label}</span>
      </label>
    );
  }
  if (!choices) {
    // Uncontrolled, so that a room update does not erase what the host is typing.
    return (
      <label class="field">
        <span>{label}</span>
        <input
          key={`${value} ${refused?.code}`}
          type="number"
          min={schema.minimum}
          max={schema.maximum}
          defaultValue={String(value ?? '')}
          placeholder={partyMessages.options.automatic}
          onChange={({ currentTarget: input }) =>
            input.reportValidity() && set(input.value ? input.valueAsNumber : null)
          }
        />
      </label>
    );
  }
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <select
          value={String(value ?? '')}
          onChange={({ currentTarget: select }) => {
            set(choices.find((one) => String(one) === select.value) ?? null);
            // The host may yet decide to keep their own file.
            if (schema.file && value === undefined) select.value = '';
          }}
        >
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {values[choice] ?? choice}
            </option>
          ))}
          {value === undefined && (
            <option value="">{schema.file ? partyMessages.options.ownFile : partyMessages.options.automatic}</option>
          )}
        </select>
      </label>
      {schema.file && session.isHost.value && <OwnFile {...props} />}
    </>
  );
}

function OwnFile({ session, game, room, name }: Props & { name: string }): JSX.Element {
  const { mountFiles } = game.client;
  if (mountFiles)
    return <GuardedMount class="own-files" mount={(element) => mountFiles(element, deskOf(session, game, room))} />;
  const set = (text: string): void => void configure(session, game, { [name]: text });
  const open = async (file: File): Promise<void> =>
    file.size > LIMITS.textBytes ? session.refuseAsTooLarge(LIMITS.textBytes, name) : set(await textOfFile(file));
  return <FileOrPaste extensions={schemaOf(game, name).file ?? ''} onFile={open} onText={set} />;
}

/** The decoder is large, so it is downloaded only once a file has been chosen. */
async function textOfFile(file: File): Promise<string> {
  const { decodeText } = await download(() => import('../../shared/decode-text.ts'));
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
