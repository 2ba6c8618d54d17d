import type { JSX } from 'preact';
import { Heading } from '../components/heading.tsx';
import { Logo } from '../components/logo.tsx';
import { NameField } from '../components/name-field.tsx';
import { LanguageSelect } from '../components/preferences.tsx';
import { messages } from '../i18n/messages.ts';

/** Asks someone who has followed a link for their name. */
export function Join({ code, join }: { code: string; join(): void }): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    join();
  };
  return (
    <main class="notice">
      <Logo />
      <Heading>{messages.lobby.heading(code)}</Heading>
      <form class="join-room panel stack" onSubmit={submit}>
        <NameField />
        <button type="submit" class="primary">
          {messages.home.join}
        </button>
      </form>
      <LanguageSelect />
    </main>
  );
}
