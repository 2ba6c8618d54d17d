/** The match's inputs, ticks and changes of seats. A press on one goes back to it. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Act, DevMatch, ListedStep } from '../../shared/dev-protocol.ts';
import { send } from './link.ts';

const LONGEST_INPUT = 200;
const KINDS = { setup: 'setup', input: '', bot: 'bot', tick: 'tick', reseat: 'reseat' };

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

export function Steps({ match }: { match: DevMatch }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const refusals = match.steps.find(({ step }) => step === match.step)?.refused.length;
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-current=step]')?.scrollIntoView({ block: 'nearest' });
  }, [match.step, refusals]);
  return (
    <ol class="steps" ref={list}>
      {match.steps.map((step) => (
        <Step key={step.step} {...step} present={match.step} />
      ))}
    </ol>
  );
}

function Step({ step, kind, at, acts, seated, refused, present }: ListedStep & { present: number }): JSX.Element {
  return (
    <li aria-current={step === present ? 'step' : undefined} class={step > present ? 'later' : undefined}>
      <button type="button" onClick={() => send({ type: 'go', step })}>
        <time>{seconds(at)}</time>
        <span>
          {KINDS[kind] && <em>{KINDS[kind]} </em>}
          <bdi>{seated}</bdi>
          {acts.map((act) => (
            <Input key={act.seat} {...act} />
          ))}
        </span>
      </button>
      {refused.map((act, index) => (
        <p class="refused" key={index}>
          <Input {...act} />
          {act.refusal}
        </p>
      ))}
    </li>
  );
}

function Input({ seat, input }: Act): JSX.Element {
  return (
    <span>
      <b>{seat}</b> {JSON.stringify(input)?.slice(0, LONGEST_INPUT)}{' '}
    </span>
  );
}
