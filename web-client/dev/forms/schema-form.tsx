/** A form for a JSON Schema. What has no control of its own, such as a list or a mixed union, is typed as JSON. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Json, JsonObject } from '../../../shared/json.ts';
import { choicesOf, firstValue, labelOf, type Schema } from './schema.ts';

interface FormProps {
  readonly schema: Schema;
  readonly initial?: Json;
  readonly action: string;
  submit(value: Json): void;
}

/** The browser checks only that JSON is JSON, so that an author can see the game refuse a bad value. */
export function SchemaForm({ schema, initial = firstValue(schema), action, submit }: FormProps): JSX.Element {
  const [value, setValue] = useState<Json | undefined>(initial);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    submit(value ?? null);
  };
  return (
    <form class="fields" onSubmit={onSubmit}>
      <Field name="" schema={schema} value={value} set={setValue} />
      <button type="submit">{action}</button>
    </form>
  );
}

interface FieldProps {
  readonly name: string;
  readonly schema: Schema;
  readonly isOptional?: boolean;
  /** Nothing means that the field is left out. */
  readonly value: Json | undefined;
  set(value: Json | undefined): void;
}

function Field(props: FieldProps): JSX.Element | null {
  const { name, schema, isOptional, value, set } = props;
  if (schema.const !== undefined && !isOptional) return null;
  if (!schema.properties || isOptional) {
    return (
      // biome-ignore lint/a11y/noLabelWithoutControl: `Control` is one.
      <label title={schema.description}>
        <span>{name || 'input'}</span>
        <Control {...props} />
      </label>
    );
  }
  const members = (value ?? {}) as JsonObject;
  return (
    <>
      {Object.entries(schema.properties).map(([key, field]) => (
        <Field
          key={key}
          name={name ? `${name}.${key}` : key}
          schema={field}
          isOptional={!schema.required?.includes(key) && field.default === undefined}
          value={members[key]}
          set={(member) => set({ ...members, [key]: member } as JsonObject)}
        />
      ))}
    </>
  );
}

function Control({ schema, isOptional, value, set }: FieldProps): JSX.Element {
  // What has been typed is not rewritten, or "1." could not become "1.5".
  const [typed] = useState(value === undefined ? '' : schema.type === 'string' ? `${value}` : JSON.stringify(value));
  const listed = choicesOf(schema);
  const placeholder = isOptional ? 'left out' : rangeOf(schema);
  if (listed) {
    const choices: readonly (Json | undefined)[] = isOptional ? [undefined, ...listed] : listed;
    return (
      <select
        value={choices.indexOf(value)}
        onChange={({ currentTarget }) => set(choices[Number(currentTarget.value)])}
      >
        {choices.map((choice, index) => (
          <option key={index} value={index}>
            {choice === undefined ? 'left out' : labelOf(choice)}
          </option>
        ))}
      </select>
    );
  }
  if (schema.type === 'string') {
    const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void =>
      set(currentTarget.value || (isOptional ? undefined : ''));
    const shared = { defaultValue: typed, placeholder, onInput };
    return typed.includes('\n') ? <textarea {...shared} /> : <input {...shared} />;
  }
  const readJson = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    try {
      set(
        input.type === 'number' && input.value
          ? input.valueAsNumber
          : input.value
            ? JSON.parse(input.value)
            : undefined,
      );
      input.setCustomValidity('');
    } catch {
      input.setCustomValidity('Type JSON, such as [1, 2] or "text".');
    }
  };
  return schema.type === 'integer' || schema.type === 'number' ? (
    <input
      type="number"
      step="any"
      defaultValue={typed}
      placeholder={placeholder}
      title={rangeOf(schema)}
      onInput={readJson}
    />
  ) : (
    <input defaultValue={typed} placeholder={placeholder ?? 'JSON'} onInput={readJson} />
  );
}

function rangeOf({ minimum = -Infinity, maximum = Infinity }: Schema): string | undefined {
  const ends = [
    minimum > Number.MIN_SAFE_INTEGER && `from ${minimum}`,
    maximum < Number.MAX_SAFE_INTEGER && `up to ${maximum}`,
  ];
  return ends.filter(Boolean).join(' ') || undefined;
}
