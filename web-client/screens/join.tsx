import type { JSX } from 'preact';
import { Heading } from '../components/heading.tsx';
import { Logo } from '../components/logo.tsx';
import { NameField } from '../components/name-field.tsx';
import { LanguageSelect } from '../components/preferences.tsx';
import { messages } from '../i18n/messages.ts';
import { readSetting } from '../kit/storage.ts';

/** Asks someone who has followed a link for their name. */
export function Join({ code, join }: { code: string; join(): void }): JSX.Element {
  // The host needs a real name beside the one that the room gives, so none is offered.
  const givesNames = document.querySelector('meta[name=friendly-names]');
  const submit = (event: Event): void => {
    event.preventDefault();
    join();
  };
  return (
    <main class="notice">
      <Logo />
      <Heading>{messages.lobby.heading(code)}</Heading>
      <form class="join-room panel stack" onSubmit={submit}>
        {givesNames ? (
          <NameField label={messages.join.typedName} assignedName={readSetting('name') ?? ''} required />
        ) : (
          <NameField />
        )}
        <button type="submit" class="primary">
          {messages.home.join}
        </button>
      </form>
      <LanguageSelect />
    </main>
  );
}
