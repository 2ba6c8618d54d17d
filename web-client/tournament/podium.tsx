import type { JSX } from 'preact';
import type { Finalist } from '../../shared/tournament-show.ts';
import { Heading } from '../components/heading.tsx';
import { Logo } from '../components/logo.tsx';
import { messages } from '../i18n/messages.ts';
import { NameTag } from '../kit/badge.tsx';
import { ResultsLink } from './results.tsx';
import '../styles/podium.css';

const STEPS = [1, 2, 3];

interface Props {
  readonly title: string;
  readonly runners: readonly (Finalist & { readonly look: number })[];
  watchAgain(): void;
}

/** Those who tie share a step. */
export function Podium({ title, runners, watchAgain }: Props): JSX.Element {
  const steps = STEPS.map((place) => runners.filter((runner) => runner.place === place));
  return (
    <main class="tournament tournament-final">
      <header>
        <Logo />
        <Heading>{title}</Heading>
      </header>
      <div class="stage">
        <ol class="podium">
          {steps.map(
            ([first, ...others]) =>
              first && (
                <li key={first.place} data-place={first.place} class={others.length > 0 ? 'tied' : undefined}>
                  <p class="names">
                    {[first, ...others].map(({ name, look }) => (
                      <NameTag key={name} look={look} name={name} />
                    ))}
                  </p>
                  <p class="step">
                    <span class="display">{first.place}</span>
                    {messages.party.points(first.score)}
                  </p>
                </li>
              ),
          )}
        </ol>
        {runners
          .filter(({ place }) => !STEPS.includes(place))
          .map(({ name, look, place, score }) => (
            <p key={name} class="names display">
              {place} <NameTag look={look} name={name} /> <span class="muted">{messages.party.points(score)}</span>
            </p>
          ))}
      </div>
      <footer>
        <ResultsLink />
        <button type="button" onClick={watchAgain}>
          {messages.match.watchAgain}
        </button>
      </footer>
    </main>
  );
}
