/** Moving a profile from this device, or to it. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Profile } from '../../shared/profile.ts';
import { profileMessages } from './i18n/messages.ts';
import { onSubmit, Problem, Section } from './parts.tsx';
import { request, requestWithProfile, useAction } from './requests.ts';

type Offer = { readonly code: string; readonly left: number };

export function Move({ adopt }: { adopt(settings: Profile['settings']): void }): JSX.Element {
  const [offer, setOffer] = useState<Offer>();
  const [offering, taking] = [useAction(), useAction()];
  useEffect(() => {
    const timer = offer && setTimeout(() => setOffer(undefined), offer.left);
    return () => clearTimeout(timer);
  }, [offer]);
  const getCode = (): Promise<void> =>
    offering.run(async () => setOffer(await requestWithProfile<Offer>('POST', 'api/profile/code')));
  const take = (code: string): Promise<void> =>
    taking.run(async () => adopt((await request<Profile>('POST', 'api/profile/move', { code })).settings));
  const text = profileMessages.move;
  return (
    <Section title={text.heading}>
      <p class="hint muted">{text.about}</p>
      <div role="status">
        {offer && <p class="move-code display">{offer.code}</p>}
        {offer && <p class="hint">{text.typeIt}</p>}
      </div>
      {!offer && (
        <div class="buttons">
          <button type="button" aria-busy={offering.isBusy} onClick={getCode}>
            {text.getCode}
          </button>
        </div>
      )}
      <Problem text={offering.problem} />
      <form class="field-and-button" onSubmit={onSubmit((field) => take(field('code')))}>
        <label class="field">
          <span>{text.code}</span>
          <input
            name="code"
            class="display"
            required
            maxLength={40}
            placeholder="····-····"
            autoCapitalize="characters"
            autoComplete="off"
            spellcheck={false}
          />
        </label>
        <button type="submit" aria-busy={taking.isBusy}>
          {text.take}
        </button>
      </form>
      <Problem text={taking.problem} />
      <p class="hint muted">{text.joins}</p>
    </Section>
  );
}
