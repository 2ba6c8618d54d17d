import type { JSX } from 'preact';
import type { DevSnapshot, Fault } from '../../shared/dev-protocol.ts';
import { send } from './link.ts';

export function Faults({ dev: { broken, fault } }: { dev: DevSnapshot }): JSX.Element {
  return (
    <div class="faults" role="alert">
      {broken.map((one) => (
        <Report key={one.title} fault={{ ...one, outcome: one.outcome ?? 'The last good build is still running.' }} />
      ))}
      {fault && <Report fault={fault} dismiss={() => send({ type: 'dismiss' })} />}
    </div>
  );
}

function Report({ fault, dismiss }: { fault: Fault; dismiss?(): void }): JSX.Element {
  const { title, message, cause, lastInput, outcome, stack, excerpt } = fault;
  return (
    <section class="fault">
      <header>
        <h2>{title}</h2>
        <span class="muted">{outcome}</span>
        {dismiss && (
          <button type="button" onClick={dismiss}>
            Dismiss
          </button>
        )}
      </header>
      <pre class="message">{message}</pre>
      {cause && (
        <p>
          <span class="muted">Cause:</span> <code>{cause}</code>
        </p>
      )}
      {lastInput && (
        <p>
          <span class="muted">Last input:</span> <code>{lastInput}</code>
        </p>
      )}
      {excerpt.length > 0 && (
        <pre class="excerpt">
          {excerpt.map(({ line, text }) => (
            <span key={line} class={line === stack[0]?.line ? 'guilty' : undefined}>
              <i>{line}</i>
              {text}
            </span>
          ))}
        </pre>
      )}
      <ol>
        {stack.map(({ name, file, line, column }, index) => (
          <li key={index}>
            <code>
              <span class="muted">at {name}</span> {`${file}:${line}:${column}`}
            </code>
          </li>
        ))}
      </ol>
    </section>
  );
}
