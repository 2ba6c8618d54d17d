/** JSON that folds, with a mark on what differs from `before`. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Json, JsonObject } from '../../shared/json.ts';

/** A value that is as short as this is shown whole, on its key's line. */
const SHORT = 32;
const PAGE = 100;
const LONGEST_TEXT = 1000;

interface Props {
  readonly value: Json;
  readonly before: Json | undefined;
}

export function JsonTree({ value, before }: Props): JSX.Element {
  return (
    <div class="json">
      {isBranch(value) ? <Members value={value} before={before} depth={0} /> : <Leaf value={value} />}
    </div>
  );
}

function Members({ value, before, depth }: Props & { depth: number }): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const entries = Object.entries(value as JsonObject);
  const earlier = (isBranch(before) ? before : {}) as JsonObject;
  return (
    <ul>
      {entries.slice(0, shown).map(([name, member]) => (
        <Member key={name} name={name} value={member} before={earlier[name]} depth={depth} />
      ))}
      {entries.length > shown && (
        <li>
          <button type="button" onClick={() => setShown(shown + PAGE)}>
            {entries.length - shown} more
          </button>
        </li>
      )}
    </ul>
  );
}

function Member({ name, value, before, depth }: Props & { name: string; depth: number }): JSX.Element {
  const size = isBranch(value) ? Object.keys(value as JsonObject).length : 0;
  const [isOpen, setOpen] = useState(depth === 0 && size <= 12);
  const text = JSON.stringify(value);
  const key = <span class={value === before || text === JSON.stringify(before) ? 'key' : 'key changed'}>{name}</span>;
  if (size === 0 || text.length <= SHORT) {
    return (
      <li>
        {key} <Leaf value={value} />
      </li>
    );
  }
  return (
    <li>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {key} <span class="muted">{Array.isArray(value) ? `[${size}]` : `{${size}}`}</span>
      </button>
      {isOpen && <Members value={value} before={before} depth={depth + 1} />}
    </li>
  );
}

function Leaf({ value }: Pick<Props, 'value'>): JSX.Element {
  const text = JSON.stringify(value) ?? 'undefined';
  return <span class={typeof value}>{text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text}</span>;
}

function isBranch(value: Json | undefined): boolean {
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0;
}
