/** The lobby's form, drawn from the JSON Schema of a game's options. */
import { Fragment, type JSX } from 'preact';
import type { Json, JsonObject } from '../../shared/json.ts';
import { errorText, messages } from '../i18n/messages.ts';
import type { LoadedGame } from '../load-game.ts';
import type { PageSession } from '../room/page-session.ts';
import { FileOrPaste } from './file-or-paste.tsx';

type Choice = string | number;

interface FieldSchema {
  readonly type?: string;
  readonly enum?: readonly Choice[];
  /** The built-in values of a field that also takes the text of a file. */
  readonly examples?: readonly Choice[];
  /** The file extensions that such a field accepts. */
  readonly file?: string;
  readonly minimum?: number;
  readonly maximum?: number;
}

interface Props {
  readonly session: PageSession;
  readonly game: LoadedGame;
  readonly options: JsonObject;
}

export function OptionsForm(props: Props): JSX.Element {
  const { main, more } = props.game.client.fields(props.options);
  const fields = (names: readonly string[]): JSX.Element => (
    <fieldset class="fields" disabled={!props.session.isHost.value}>
      {names.map((name) => (
        <Fragment key={name}>
          <Field {...props} name={name} />
          <Problem {...props} name={name} />
        </Fragment>
      ))}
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
          <summary>{messages.lobby.more}</summary>
          {fields(more)}
        </details>
      )}
    </div>
  );
}

function Adjusted({ game, options, name }: Props & { name: string }): JSX.Element {
  const { label = name, values = {} } = game.client.words.options[name] ?? {};
  const value = String(options[name] ?? messages.lobby.automatic);
  return <p class="adjusted">{messages.lobby.adjusted(label, values[value] ?? value)}</p>;
}

function schemaOf({ form }: LoadedGame, name: string): FieldSchema {
  return (form.properties as Record<string, FieldSchema>)[name] ?? {};
}

/** A bad file stays bad whatever else changes. Another value may have been refused because of the other options. */
function Problem({ session, game, name }: Props & { name: string }): JSX.Element | null {
  const refused = session.optionErrors.all.value.find(({ option }) => option === name);
  if (!refused || (refused.old && !schemaOf(game, name).file)) return null;
  return (
    <p class="problem" role="alert" data-option={name}>
      {errorText(refused.error, game.client.words.refusals)}
    </p>
  );
}

function Field({ session, game, options, name }: Props & { name: string }): JSX.Element {
  const schema = schemaOf(game, name);
  const { label = name, values = {} } = game.client.words.options[name] ?? {};
  const value = options[name];
  const choices: readonly Choice[] | undefined =
    game.client.fields(options).choices?.[name] ?? schema.enum ?? schema.examples;
  const set = (to: Json): void => session.send({ type: 'configure', options: { [name]: to } });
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
          placeholder={messages.lobby.automatic}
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
          onChange={({ currentTarget }) => set(choices.find((one) => String(one) === currentTarget.value) ?? null)}
        >
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {values[choice] ?? choice}
            </option>
          ))}
          {value === undefined && (
            <option value="">{schema.file ? messages.lobby.ownFile : messages.lobby.automatic}</option>
          )}
        </select>
      </label>
      {schema.file && session.isHost.value && (
        <FileOrPaste session={session} option={name} extensions={schema.file} onText={set} />
      )}
    </>
  );
}
