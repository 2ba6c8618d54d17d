import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PROFILE_SETTINGS, type Profile } from '../../shared/profile.ts';
import { LOOKS } from '../../shared/protocol.ts';
import { saveProfile } from '../api.ts';
import { ConfirmButton } from '../components/confirm-button.tsx';
import { NameField } from '../components/name-field.tsx';
import { messages } from '../i18n/messages.ts';
import { Badge } from '../kit/badge.tsx';
import { readSetting, writeSetting } from '../kit/storage.ts';
import { SeasonList } from '../seasons/season-list.tsx';
import { ShelfList } from '../shelf/shelf-list.tsx';
import { profileMessages } from './i18n/messages.ts';
import { Move } from './move.tsx';
import { FetchedPage, Problem, Section } from './parts.tsx';
import { Progress } from './progress.tsx';
import { fetchProfile, problemIn, request, succeed, useAction, useFetched } from './requests.ts';

export function ProfilePage(): JSX.Element {
  const fetched = useFetched(fetchProfile);
  const { refresh } = fetched;
  return (
    <FetchedPage title={messages.home.profile} fetched={fetched}>
      {(profile) => (
        <div class="two-columns">
          <div class="stack">
            <Identity />
            <ShelfList items={profile.shelf} refresh={refresh} />
            <SeasonList seasons={profile.seasons} />
          </div>
          <div class="stack">
            <Progress profile={profile} />
            <Move adopt={adopt} />
            <Delete />
          </div>
        </div>
      )}
    </FetchedPage>
  );
}

/** Makes these the page's settings. Modules read them only once, so the page is loaded again. */
function adopt(settings: Profile['settings']): void {
  for (const key of PROFILE_SETTINGS) writeSetting(key, settings[key] ?? '');
  location.reload();
}

function Identity(): JSX.Element {
  const [look, setLook] = useState(readSetting('look'));
  const [problem, setProblem] = useState('');
  const save = (): void =>
    void succeed(saveProfile())
      .then(() => '', problemIn)
      .then(setProblem);
  const choose = (chosen: string): void => {
    writeSetting('look', chosen);
    setLook(chosen);
    save();
  };
  const text = profileMessages.you;
  return (
    <Section title={text.heading}>
      <p class="hint muted">{text.about}</p>
      <div onChange={save}>
        <NameField />
      </div>
      <fieldset aria-label={text.look}>
        <div class="looks">
          {Array.from({ length: LOOKS }, (_, index) => (
            <button
              key={index}
              type="button"
              aria-label={text.looks[index]}
              aria-pressed={look === `${index}`}
              onClick={() => choose(`${index}`)}
            >
              <Badge look={index} />
            </button>
          ))}
        </div>
      </fieldset>
      <p class="hint muted">{text.lookHint}</p>
      <Problem text={problem} />
    </Section>
  );
}

function Delete(): JSX.Element {
  const { run, problem } = useAction();
  const { heading, about, question } = profileMessages.remove;
  const remove = (): Promise<void> => run(() => request('DELETE', 'api/profile').then(() => adopt({})));
  return (
    <Section title={heading}>
      <p class="hint muted">{about}</p>
      <div class="buttons">
        <ConfirmButton class="small" question={{ title: question, detail: about, action: heading }} act={remove} />
      </div>
      <Problem text={problem} />
    </Section>
  );
}
