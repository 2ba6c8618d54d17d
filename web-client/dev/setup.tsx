/** The options and the bots. A change to either starts the match again. */
import type { JSX } from 'preact';
import type { DevSeat, DevSnapshot } from '../../shared/dev-protocol.ts';
import type { JsonObject } from '../../shared/json.ts';
import { SchemaForm } from './forms/schema-form.tsx';
import { send } from './link.ts';

export function Setup({ dev: { form, options, seats, match } }: { dev: DevSnapshot }): JSX.Element {
  // An option that is not touched keeps following its default and the head count.
  const apply = (values: unknown): void => {
    const all = { ...Object.fromEntries(Object.keys(options).map((name) => [name, null])), ...(values as JsonObject) };
    const changed = Object.entries(all).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(options[name]),
    );
    send({ type: 'configure', options: Object.fromEntries(changed) });
  };
  return (
    <div class="setup">
      {Object.keys(form.properties ?? {}).length > 0 && (
        <SchemaForm
          key={JSON.stringify([form, options])}
          schema={form}
          initial={options}
          action="Apply"
          submit={apply}
        />
      )}
      <div class="fields">
        {seats.map((seat) => (
          <Seat key={seat.id} {...seat} />
        ))}
      </div>
      {match && <p class="muted">A change restarts the match.</p>}
    </div>
  );
}

function Seat({ id, holder, required, bots, bot }: DevSeat): JSX.Element {
  const unplaced = holder ?? (required && bots[0] ? `free, so ${bots[0]} plays` : 'free');
  return (
    <label>
      <span>{id}</span>
      <select
        value={bot ?? ''}
        disabled={bots.length === 0}
        onChange={({ currentTarget }) => send({ type: 'bot', seat: id, bot: currentTarget.value || null })}
      >
        <option value="">{unplaced}</option>
        {bots.map((name) => (
          <option key={name} value={name}>
            bot: {name}
          </option>
        ))}
      </select>
    </label>
  );
}
