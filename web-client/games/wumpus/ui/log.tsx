import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { SeatId } from '../../../../shared/game.ts';
import type { LogEntry } from '../../../../shared/games/wumpus/view.ts';
import { Badge } from '../../../kit/badge.tsx';
import { bidiIsolate } from '../../../kit/bidi.ts';
import { messages } from '../i18n/messages.ts';
import { type Controls, NO_LOOK } from '../input/controls.ts';
import { memoByContent } from '../state/memo.ts';
import { useSelector } from '../state/selectors.ts';
import { describeEntry } from './descriptions.ts';

/** Lines are rendered in blocks, so that a new line renders only the last block. */
const LINES_PER_BLOCK = 6;
/** Only the end of the log is rendered, because twelve hunters can produce thousands of lines. */
const MAX_BLOCKS = 25;

type Leaving = Extract<LogEntry, { type: 'left' }> & { readonly index: number };

export function Log({ controls }: { controls: Controls }): JSX.Element {
  const log = useSelector(() => controls.view.log);
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    // A new observer fires once at the start, which scrolls to the new line, and again on every resize.
    const observer = new ResizeObserver(() => box.scrollTo(0, box.scrollHeight));
    observer.observe(box);
    return () => observer.disconnect();
  }, [log.length]);
  const starts = Array.from({ length: Math.ceil(log.length / LINES_PER_BLOCK) }, (_, block) => block * LINES_PER_BLOCK);
  const leavings = log.flatMap((entry, index) => (entry.type === 'left' ? { ...entry, index } : []));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the log scrolls, so a keyboard must be able to focus it.
    <div class="wumpus-log" tabIndex={0} role="log" aria-label={messages.log.title} ref={element}>
      {starts.slice(-MAX_BLOCKS).map((start) => (
        <Block
          key={start}
          controls={controls}
          start={start}
          entries={log.slice(start, start + LINES_PER_BLOCK)}
          roundBefore={log[start - 1]?.round}
          leavings={leavings}
        />
      ))}
    </div>
  );
}

interface BlockProps {
  readonly controls: Controls;
  /** The index of the first entry in the log. */
  readonly start: number;
  readonly entries: readonly LogEntry[];
  readonly roundBefore: number | undefined;
  readonly leavings: readonly Leaving[];
}

const Block = memoByContent(({ controls, start, entries, roundBefore, leavings }: BlockProps) => {
  const { variant } = controls.layout;
  /** Whom the entry at this place in the log is about: the seat's next leaver, or else its present player. */
  const subjectOf = (seat: SeatId, index: number): { name: string; look: number } => {
    const leaver = leavings.find((leaving) => leaving.seat === seat && leaving.index >= index);
    return leaver
      ? {
          name: leaver.name ?? messages.bots[variant === 'descent' ? 'planner' : 'tracker'],
          look: leaver.look ?? NO_LOOK,
        }
      : controls.personIn(seat);
  };
  return (
    <div>
      {entries.map((entry, line) => {
        const subject = 'seat' in entry ? subjectOf(entry.seat, start + line) : undefined;
        const opens = start + line > 0 && entry.round !== (entries[line - 1]?.round ?? roundBefore);
        return (
          <p key={line} class={`${entry.type} ${opens ? 'opens' : ''} ${subject ? 'badged' : ''}`}>
            {subject && <Badge look={subject.look} />}
            {describeEntry(variant, entry, (seat) => bidiIsolate(subjectOf(seat, start + line).name)).join(' ')}
          </p>
        );
      })}
    </div>
  );
});
