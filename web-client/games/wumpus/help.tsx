/** The legend, and the dialog that teaches the game. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { WumpusView } from '../../../shared/games/wumpus/view.ts';
import { Icon, Inline, PICTURES } from './art/icons.tsx';
import { Flag, Warning } from './art/signs.tsx';
import type { Controls } from './controls.ts';
import { words } from './words/words.ts';

export function Legend({ view: { variant, kinds } }: { view: WumpusView }): JSX.Element {
  const pictures = PICTURES[variant];
  const signs = [
    [words.help.warning, <Warning key="fresh" picture={pictures.quarry} state="fresh" />],
    [words.help.stale, <Warning key="stale" picture={pictures.quarry} state="stale" />],
    [words.help.staleAbsence, <Warning key="unsure" picture={pictures.quarry} state="unsure" />],
    [words.help.mark, <Flag key="mark" picture={pictures.pit} colour="var(--glow)" />],
  ] as const;
  return (
    <ul class="wumpus-legend" aria-label={words.help.legend}>
      {kinds.map((kind) => {
        const { name, warning, threat } = words.variants[variant].kinds[kind] ?? {};
        return (
          <li key={kind}>
            <Icon picture={pictures[kind]} />
            <span>
              <b>{name}</b> <i>{warning}</i> <span class="threat">{threat}</span>
            </span>
          </li>
        );
      })}
      {signs.map(([meaning, sign]) => (
        <li key={meaning}>
          <Inline>{sign}</Inline>
          {meaning}
        </li>
      ))}
    </ul>
  );
}

export function Help({ controls: { view, showsHelp } }: { controls: Controls }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => {
    showsHelp.value = false;
  };
  return (
    <dialog class="wumpus-help" ref={dialog} closedby="any" aria-label={words.help.title} onClose={close}>
      <header>
        <h2>{words.help.title}</h2>
        <button type="button" class="primary small" onClick={() => dialog.current?.close()}>
          {words.help.close}
        </button>
      </header>
      {[...words.variants[view.variant].rules, words.help.together].map((line) => (
        <p key={line}>{line}</p>
      ))}
      <Legend view={view} />
      <ul class="keys">
        {words.help.keys.map(([key, meaning]) => (
          <li key={key}>
            <kbd>{key}</kbd> {meaning}
          </li>
        ))}
      </ul>
    </dialog>
  );
}
