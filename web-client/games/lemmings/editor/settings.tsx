import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEMMINGS_LIMITS } from '../../../../shared/games/lemmings/limits.ts';
import { refuse } from '../../../../shared/games/lemmings/refusals.ts';
import { changeSettings, eachSkill, SETTING_LIMITS } from '../../../../shared/games/lemmings/settings-file.ts';
import {
  type EditorInput,
  type Level,
  type LevelSettings,
  SKILLS,
  TICKS_PER_SECOND,
} from '../../../../shared/games/lemmings/view.ts';
import { Refusal } from '../../../../shared/refusal.ts';
import { editorMessages, messages as gameMessages } from '../i18n/messages.ts';
import { explain, FormDialog } from './dialog.tsx';

/** In seconds. */
const TICK = 1 / TICKS_PER_SECOND;

interface Props {
  readonly level: Level;
  send(input: EditorInput): void;
  close(): void;
}

/** Validates as the server does, so that the form stays open with its input when something is wrong. */
export function Settings({ level, send, close }: Props): JSX.Element {
  // The values when the dialog opened. Only changes from these are sent, so as not to undo another player's edit.
  const [{ terms, height, width }] = useState({
    terms: level.terms,
    height: level.rows.length,
    width: level.rows[0]?.length ?? 0,
  });
  const [problem, setProblem] = useState('');

  const submit = (form: FormData): void => {
    const { skills, ...typed } = termsIn(form);
    const changes = { ...changedIn(typed, terms), skills: changedIn(skills, terms.skills) };
    const [rows, cols] = [Number(form.get('rows')), Number(form.get('cols'))];
    const size = changedIn({ rows, cols }, { rows: height, cols: width });
    const merged = changeSettings(level.terms, changes);
    const { row, col } = level.entrance;
    if (merged instanceof Refusal) setProblem(explain(merged));
    else if (row >= (size.rows ?? Infinity) || col >= (size.cols ?? Infinity))
      setProblem(explain(refuse('cuts-entrance')));
    else {
      send({ type: 'terms', terms: changes });
      if (Object.keys(size).length > 0) send({ type: 'resize', ...size });
      close();
    }
  };
  return (
    <FormDialog
      title={editorMessages.settings.title}
      action={editorMessages.settings.apply}
      problem={problem}
      submit={submit}
      close={close}
    >
      <fieldset>
        <legend>{editorMessages.settings.map}</legend>
        <div>
          <label class="field wide">
            <span>{editorMessages.settings.name}</span>
            <input name="name" defaultValue={terms.name} maxLength={SETTING_LIMITS.name} autocomplete="off" />
          </label>
          <NumberField
            name="cols"
            label={editorMessages.settings.numbers.cols}
            value={width}
            max={LEMMINGS_LIMITS.mapCols}
          />
          <NumberField
            name="rows"
            label={editorMessages.settings.numbers.rows}
            value={height}
            max={LEMMINGS_LIMITS.mapRows}
          />
        </div>
      </fieldset>
      <fieldset>
        <legend>{editorMessages.settings.rescue}</legend>
        <div>
          <NumberField
            name="lemmings"
            label={editorMessages.settings.numbers.lemmings}
            value={terms.lemmings}
            max={SETTING_LIMITS.lemmings}
          />
          <NumberField
            name="goal"
            label={editorMessages.settings.numbers.goal}
            value={terms.goal}
            max={SETTING_LIMITS.lemmings}
          />
          <NumberField
            name="time"
            label={editorMessages.settings.numbers.time}
            value={terms.time}
            max={SETTING_LIMITS.minutes * 60}
          />
          <NumberField
            name="interval"
            label={editorMessages.settings.numbers.interval}
            value={terms.interval * TICK}
            step={TICK}
            max={SETTING_LIMITS.interval * TICK}
          />
        </div>
      </fieldset>
      <fieldset>
        <legend>{editorMessages.settings.stock}</legend>
        <div class="editor-stock">
          {SKILLS.map((skill) => (
            <NumberField
              key={skill}
              name={skill}
              label={gameMessages.skills[skill].name}
              value={terms.skills[skill]}
              min={0}
              max={SETTING_LIMITS.skill}
            />
          ))}
        </div>
      </fieldset>
    </FormDialog>
  );
}

function changedIn<Fields extends object>(typed: Fields, before: NoInfer<Fields>): Partial<Fields> {
  const changed = Object.entries(typed).filter(([name, value]) => value !== before[name as keyof Fields]);
  return Object.fromEntries(changed) as Partial<Fields>;
}

function termsIn(form: FormData): LevelSettings {
  const count = (name: string): number => Number(form.get(name));
  return {
    name: String(form.get('name')),
    lemmings: count('lemmings'),
    goal: count('goal'),
    time: count('time'),
    interval: count('interval') / TICK,
    skills: eachSkill(count),
  };
}

interface NumberFieldProps {
  readonly name: string;
  readonly label: string;
  readonly value: number;
  readonly step?: number;
  readonly min?: number;
  readonly max: number;
}

function NumberField({ name, label, value, step = 1, min = step, max }: NumberFieldProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        inputMode={step < 1 ? 'decimal' : 'numeric'}
        step={step}
        name={name}
        defaultValue={String(value)}
        min={min}
        max={max}
        required={min > 0}
      />
    </label>
  );
}
