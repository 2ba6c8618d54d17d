/** What the profile's and the seasons' pages share. */
import type { ComponentChildren, JSX } from 'preact';
import { Heading } from '../components/heading.tsx';
import { replayMessages } from '../replays/i18n/messages.ts';
import { PageBar } from '../replays/page-bar.tsx';
import type { Fetched } from './requests.ts';
import '../replays/lists.css';
import '../replays/replays.css';
import './profile.css';

interface PageProps<Value> {
  readonly title: string;
  readonly fetched: Fetched<Value>;
  children(value: Value): ComponentChildren;
}

export function FetchedPage<Value>({ title, fetched: { value, problem }, children }: PageProps<Value>): JSX.Element {
  return (
    <div class="records kept">
      <PageBar>
        <Heading>{title}</Heading>
      </PageBar>
      <main>
        {!value && <p class={problem ? 'problem' : 'muted'}>{problem ?? replayMessages.loading}</p>}
        {value && <Problem text={problem} />}
        {value && children(value)}
      </main>
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Problem({ text }: { text?: string }): JSX.Element | null {
  return text ? (
    <div class="problem" role="alert">
      {text}
    </div>
  ) : null;
}

/** A form's `onSubmit`, which is handed a function that reads its fields. */
export function onSubmit(act: (field: (name: string) => string) => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    act((name) => String(fields.get(name) ?? ''));
  };
}
