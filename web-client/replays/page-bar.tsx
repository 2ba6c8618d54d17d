import type { ComponentChildren, JSX } from 'preact';
import { Logo } from '../parts/logo.tsx';
import { urlOf } from '../route.ts';
import { words } from '../words/words.ts';

/** The strip above a page that belongs to no room. */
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
      {words.states.home}
    </a>
  );
}
