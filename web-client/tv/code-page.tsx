import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CODE_LENGTH, CODE_LETTERS, tidyCode } from '../../shared/room-code.ts';
import { Heading } from '../components/heading.tsx';
import { Logo } from '../components/logo.tsx';
import { LanguageSelect } from '../components/preferences.tsx';
import { messages } from '../i18n/messages.ts';
import { urlOf } from '../route.ts';
import { followRemote } from './remote.tsx';

/** Asks which room to show. It has its own letters, since a television's keyboard is slow and covers the page. */
export function CodePage(): JSX.Element {
  const [code, setCode] = useState('');
  useEffect(followRemote, []);
  const enter = (typed: string): void => {
    const tidy = tidyCode(typed).slice(0, CODE_LENGTH);
    setCode(tidy);
    if (tidy.length === CODE_LENGTH) location.assign(urlOf(`r/${encodeURIComponent(tidy)}/tv`).href);
  };
  return (
    <main class="notice tv-code">
      <Logo />
      <Heading>{messages.tv.which}</Heading>
      <p class="muted">{messages.tv.hint}</p>
      <div class="row">
        <input
          class="display"
          aria-label={messages.home.code}
          value={code}
          placeholder="····"
          autoCapitalize="characters"
          autoComplete="off"
          spellcheck={false}
          onInput={({ currentTarget }) => enter(currentTarget.value)}
        />
        <button type="button" data-repeatable onClick={() => setCode(code.slice(0, -1))}>
          {messages.tv.erase}
        </button>
        <LanguageSelect />
      </div>
      <div class="letters" data-repeatable>
        {[...CODE_LETTERS].map((letter, index) => (
          <button
            key={letter}
            type="button"
            class={index === 0 ? 'display first' : 'display'}
            onClick={() => enter(code + letter)}
          >
            {letter}
          </button>
        ))}
      </div>
    </main>
  );
}
