import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../shared/limits.ts';
import { messages } from '../i18n/messages.ts';
import { FormDialog } from './form-dialog.tsx';
import { partyMessages } from './i18n/messages.ts';
import type { RoomProps } from './room-props.ts';
import { TeamMark } from './team-tag.tsx';

const MIN_TEAMS = 2;
const COUNTS = Array.from({ length: LIMITS.teams - MIN_TEAMS + 1 }, (_, index) => MIN_TEAMS + index);

/** Where the host sets how many teams there are, what they are called, and whether people choose theirs. */
export function TeamsDialog({ session, room: { teams }, close }: RoomProps & { close(): void }): JSX.Element {
  const text = partyMessages.teams;
  const [count, setCount] = useState(teams?.list.length ?? MIN_TEAMS);
  const [open, setOpen] = useState(teams?.open ?? false);
  const [typed, setTyped] = useState(text.defaults.map((name, team) => teams?.list[team]?.name ?? name));
  const names = text.defaults.slice(0, count).map((name, team) => typed[team]?.trim() || name);
  const repeats = new Set(names.map((name) => name.toLowerCase())).size < count;
  return (
    <FormDialog
      title={text.heading}
      action={text.save}
      disabled={repeats}
      submit={() => session.send({ type: 'teams', names, open })}
      close={close}
    >
      <fieldset>
        <legend>{text.count}</legend>
        <div class="lengths">
          {COUNTS.map((each) => (
            <button key={each} type="button" aria-pressed={each === count} onClick={() => setCount(each)}>
              {each}
            </button>
          ))}
        </div>
      </fieldset>
      <div class="team-names">
        {text.defaults.slice(0, count).map((offered, team) => (
          <label class="row" key={offered}>
            <TeamMark team={team} />
            <input
              aria-label={text.name(team + 1)}
              value={typed[team]}
              placeholder={offered}
              maxLength={LIMITS.nameLength}
              dir="auto"
              onInput={({ currentTarget }) =>
                setTyped(typed.map((name, index) => (index === team ? currentTarget.value : name)))
              }
            />
          </label>
        ))}
      </div>
      {teams && count !== teams.list.length && <p class="hint muted">{text.dealtAgain}</p>}
      {repeats && (
        <p class="problem" role="alert">
          {messages.refusals['bad-teams']()}
        </p>
      )}
      <div>
        {[false, true].map((chosen) => (
          <label class="field tick" key={chosen}>
            <input type="radio" name="open" checked={open === chosen} onChange={() => setOpen(chosen)} />
            <span>{chosen ? text.chosen : text.dealt}</span>
          </label>
        ))}
      </div>
    </FormDialog>
  );
}
