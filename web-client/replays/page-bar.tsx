import type { ComponentChildren, JSX } from 'preact';
import { Logo } from '../components/logo.tsx';
import { messages } from '../i18n/messages.ts';
import { urlOf } from '../route.ts';

/** The header of the pages outside a room. */
export function PageBar({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <header class="bar page-bar">
      <Logo />
      {children}
      <HomeLink />
    </header>
  );
}

export function HomeLink(): JSX.Element {
  return (
    <a class="home-link display" href={urlOf('').href}>
      {messages.states.home}
    </a>
  );
}
