/** Says which sheet and columns are read, and lets the host pick others. */
import type { JSX } from 'preact';
import type { Column, TableReading } from '../../../../shared/games/hangman/list-file.ts';
import { listMessages } from '../i18n/list/messages.ts';
import { choose, replace, source } from './draft.ts';

const labelOf = ({ index, name, example }: Column): string => `${index + 1}: ${name || `${example}…`}`;

export function ColumnQuestion({ table }: { table: TableReading }): JSX.Element {
  return (
    <fieldset class="question">
      <legend>{listMessages.columns.question}</legend>
      <div class="actions">
        {table.columns.map((column) => (
          <button key={column.index} type="button" class="small" onClick={() => choose({ words: column.index })}>
            {labelOf(column)}
          </button>
        ))}
        <button type="button" class="small" onClick={() => choose({ words: 'all' })}>
          {listMessages.columns.all}
        </button>
      </div>
    </fieldset>
  );
}

export function ColumnFields({ table }: { table: TableReading }): JSX.Element | null {
  const { columns, words, hasHeader, isNamed, hasRows } = table;
  const text = listMessages.columns;
  if (!hasHeader && (columns.length < 2 || !hasRows)) return null;
  const others = columns.filter(({ index }) => index !== words);
  return (
    <div class="columns">
      <ColumnField
        label={text.words}
        columns={columns}
        value={words === 'all' ? null : words}
        otherwise={text.all}
        set={(index) => choose({ words: index ?? 'all', clue: undefined, category: undefined })}
      />
      {words !== 'all' &&
        others.length > 0 &&
        (['clue', 'category'] as const).map((role) => (
          <ColumnField
            key={role}
            label={text[role]}
            columns={others}
            value={table[role]}
            otherwise={text.none}
            set={(index) => {
              // A column is one or the other, and the one that is not being changed stays as it is shown.
              const unlessTaken = (own: number | null): number | null => (own === index ? null : own);
              choose({ clue: unlessTaken(table.clue), category: unlessTaken(table.category), [role]: index });
            }}
          />
        ))}
      {words !== 'all' && !isNamed && (
        <label class="field tick">
          <input
            type="checkbox"
            checked={hasHeader}
            onChange={({ currentTarget }) => choose({ hasHeader: currentTarget.checked, words })}
          />
          <span>{text.header}</span>
        </label>
      )}
    </div>
  );
}

interface FieldProps {
  readonly label: string;
  readonly columns: readonly Column[];
  readonly value: number | null;
  /** The name of the choice that is no column. */
  readonly otherwise: string;
  set(index: number | null): void;
}

function ColumnField({ label, columns, value, otherwise, set }: FieldProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value ?? ''} onChange={({ currentTarget: { value: to } }) => set(to ? Number(to) : null)}>
        {columns.map((column) => (
          <option key={column.index} value={column.index}>
            {labelOf(column)}
          </option>
        ))}
        <option value="">{otherwise}</option>
      </select>
    </label>
  );
}

export function SheetField(): JSX.Element | null {
  const file = source.value;
  if (!file || file.sheets.length < 2) return null;
  const show = (sheet: number): void => replace(file.sheets[sheet]?.text ?? '', { ...file, sheet });
  return (
    <label class="field">
      <span>{listMessages.columns.sheet}</span>
      <select value={file.sheet} onChange={({ currentTarget }) => show(Number(currentTarget.value))}>
        {file.sheets.map(({ name }, index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
