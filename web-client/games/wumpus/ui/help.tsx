/** The legend and the help dialog. */
import type { JSX } from 'preact';
import { useModal } from '../../../kit/use-modal.ts';
import { OIL, PAW, ROPE } from '../art/descent-icons.ts';
import { Drawing, Icon, Inline, PICTURES } from '../art/icons.tsx';
import { Flag, Unsensed, Warning } from '../art/signs.tsx';
import { messages } from '../i18n/messages.ts';
import type { Controls } from '../input/controls.ts';

export function Legend({ controls: { layout, kinds } }: { controls: Controls }): JSX.Element {
  const { variant } = layout;
  const pictures = PICTURES[variant];
  const { legend } = messages.descent;
  const ofDescent = [
    [legend.unsensed, <Unsensed key="unsensed" kind="pit" />],
    [legend.oil, <Drawing key="oil" picture={OIL} size={30} />],
    [legend.fallen, <Drawing key="fallen" picture={ROPE} size={30} />],
    [legend.tracks, <Drawing key="tracks" picture={PAW} size={28} />],
  ] as const;
  const ofOneCave = [
    [messages.help.stale, <Warning key="stale" picture={pictures.quarry} state="stale" />],
    [messages.help.staleAbsence, <Warning key="unsure" picture={pictures.quarry} state="unsure" />],
  ] as const;
  const signs = [
    [messages.help.warning, <Warning key="fresh" picture={pictures.quarry} state="fresh" />],
    ...(variant === 'descent' ? ofDescent : ofOneCave),
    [messages.help.mark, <Flag key="mark" picture={pictures.pit} colour="var(--glow)" />],
  ] as const;
  return (
    <ul class="wumpus-legend" aria-label={messages.help.legend}>
      {kinds.map((kind) => {
        const { name, warning, threat } = messages.variants[variant].kinds[kind] ?? {};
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

export function Help({ controls }: { controls: Controls }): JSX.Element {
  const { layout, showsHelp } = controls;
  const dialog = useModal({ dismissible: true });
  const close = (): void => {
    showsHelp.value = false;
  };
  return (
    <dialog class="wumpus-help" ref={dialog} aria-label={messages.help.title} onClose={close}>
      <header>
        <h2>{messages.help.title}</h2>
        <button type="button" class="primary small" onClick={() => dialog.current?.close()}>
          {messages.help.close}
        </button>
      </header>
      {[...messages.variants[layout.variant].rules, messages.help.together].map((line) => (
        <p key={line}>{line}</p>
      ))}
      <Legend controls={controls} />
      <ul class="keys">
        {messages.help.keys.map(([key, meaning]) => (
          <li key={key}>
            <kbd>{key}</kbd> {meaning}
          </li>
        ))}
      </ul>
    </dialog>
  );
}
