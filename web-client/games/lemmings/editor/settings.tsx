import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { refuse } from '../../../../shared/games/lemmings/refusals.ts';
import { eachSkill, formatTerms, MOST } from '../../../../shared/games/lemmings/terms-file.ts';
import {
  type EditorInput,
  type Level,
  SKILLS,
  type Terms,
  TICKS_PER_SECOND,
} from '../../../../shared/games/lemmings/view.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { editorMessages, messages as gameMessages } from '../i18n/messages.ts';
import { FormDialog, refusalText } from './dialog.tsx';

const messages = editorMessages.settings;
/** In seconds. */
const TICK = 1 / TICKS_PER_SECOND;

interface Props {
  readonly level: Level;
  send(input: EditorInput): void;
  close(): void;
}

/** It checks what the server would refuse, so that the form is still there to be mended. */
export function Settings({ level, send, close }: Props): JSX.Element {
  // Only what is changed from these is sent, so as not to undo what someone else did meanwhile.
  const [{ terms, height, width }] = useState({
    terms: level.terms,
    height: level.rows.length,
    width: level.rows[0]?.length ?? 0,
  });
  const [problem, setProblem] = useState('');

  const submit = (form: FormData): void => {
    const typed = termsIn(form);
    const [rows, cols] = [Number(form.get('rows')), Number(form.get('cols'))];
    if (typed.goal > typed.lemmings) setProblem(refusalText(refuse('goal-too-high', { lemmings: typed.lemmings })));
    else if (level.entrance.row >= rows || level.entrance.col >= cols) setProblem(refusalText(refuse('cuts-entrance')));
    else {
      if (formatTerms(typed).join() !== formatTerms(terms).join()) send({ type: 'terms', terms: typed });
      if (rows !== height || cols !== width) send({ type: 'resize', rows, cols });
      close();
    }
  };
  return (
    <FormDialog title={messages.title} action={messages.apply} problem={problem} submit={submit} close={close}>
      <fieldset>
        <legend>{messages.map}</legend>
        <label class="field wide">
          <span>{messages.name}</span>
          <input name="name" defaultValue={terms.name} maxLength={MOST.name} autocomplete="off" />
        </label>
        <Count name="cols" label={messages.numbers.cols} value={width} most={LIMITS.mapCols} />
        <Count name="rows" label={messages.numbers.rows} value={height} most={LIMITS.mapRows} />
      </fieldset>
      <fieldset>
        <legend>{messages.rescue}</legend>
        <Count name="lemmings" label={messages.numbers.lemmings} value={terms.lemmings} most={MOST.lemmings} />
        <Count name="goal" label={messages.numbers.goal} value={terms.goal} most={MOST.lemmings} />
        <Count name="time" label={messages.numbers.time} value={terms.time} most={MOST.minutes * 60} />
        <Count
          name="interval"
          label={messages.numbers.interval}
          value={terms.interval * TICK}
          step={TICK}
          most={MOST.interval * TICK}
        />
      </fieldset>
      <fieldset class="editor-stock">
        <legend>{messages.stock}</legend>
        {SKILLS.map((skill) => (
          <Count
            key={skill}
            name={skill}
            label={gameMessages.skills[skill].name}
            value={terms.skills[skill]}
            least={0}
            most={MOST.skill}
          />
        ))}
      </fieldset>
    </FormDialog>
  );
}

function termsIn(form: FormData): Terms {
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

interface CountProps {
  readonly name: string;
  readonly label: string;
  readonly value: number;
  readonly step?: number;
  readonly least?: number;
  readonly most: number;
}

function Count({ name, label, value, step = 1, least = step, most }: CountProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        inputMode={step < 1 ? 'decimal' : 'numeric'}
        step={step}
        name={name}
        defaultValue={String(value)}
        min={least}
        max={most}
        required={least > 0}
      />
    </label>
  );
}
