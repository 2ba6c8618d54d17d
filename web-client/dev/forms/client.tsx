/** The screen of a game that has none: its view as JSON, and a form for each kind of input. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Json } from '../../../shared/json.ts';
import type { GameClient, Live, Table } from '../../kit/game-client.ts';
import { mount } from '../../kit/mount.ts';
import { JsonTree } from '../json-tree.tsx';
import styles from './client.css?url';
import { choicesOf, labelOf, nameOf, type Schema, variantsOf } from './schema.ts';
import { SchemaForm } from './schema-form.tsx';

export function formsClient(input: Schema): GameClient<Json, Json> {
  return {
    styles,
    words: { blurb: 'Played from forms, which are made from the schema of its inputs.' },
    mountMatch: (element, table) => mount(element, <Forms input={input} table={table} />),
  };
}

function Forms({ input, table }: { input: Schema; table: Table<Json, Json> }): JSX.Element {
  const view = useLive(table.view);
  const own = useLive(table.occupants).filter(({ mine }) => mine);
  return (
    <div class="dev-forms">
      {own.map(({ seat }) => (
        <section key={seat}>
          <h2>{seat}</h2>
          {variantsOf(input).map((variant, index) => (
            <Variant key={index} schema={variant} send={(value) => table.send(seat, value)} />
          ))}
        </section>
      ))}
      <section>
        <h2>View</h2>
        <JsonTree value={view} before={view} />
      </section>
    </div>
  );
}

function Variant({ schema, send }: { schema: Schema; send(input: Json): void }): JSX.Element {
  const choices = choicesOf(schema);
  return (
    <div class="variant" data-repeatable>
      {choices?.map((choice) => (
        <button type="button" key={labelOf(choice)} onClick={() => send(choice)}>
          {labelOf(choice)}
        </button>
      )) ?? <SchemaForm schema={schema} action={nameOf(schema) ?? 'Send'} submit={send} />}
    </div>
  );
}

/** This module has its own Preact, which the page's signals do not reach. */
function useLive<Value>(live: Live<Value>): Value {
  const [value, setValue] = useState(live.value);
  useEffect(() => live.subscribe((next) => setValue(next)), [live]);
  return value;
}
