import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MemberInfo } from '../../../shared/protocol.ts';
import { listen } from '../../kit/listen.ts';
import type { Point } from '../../kit/math.ts';
import { useModal } from '../../kit/use-modal.ts';
import { partyMessages } from '../../party/i18n/messages.ts';
import type { PageSession } from '../../room/page-session.ts';
import { Figure } from './figure.tsx';
import { WalkSender } from './walk-sender.ts';
import './walk-pad.css';

const STILL: Point = { x: 0, y: 0 };
/** Full speed is reached at this share of the way from the pad's centre to its edge. */
const FULL_TILT = 0.6;

interface Props {
  readonly session: PageSession;
  readonly me: MemberInfo;
  close(): void;
}

/** A stick and a button, which move the member's figure on the big screen. The arrow keys work it too. */
export function WalkPad({ session, me, close }: Props): JSX.Element {
  const dialog = useModal({ dismissible: true });
  const [sender] = useState(() => new WalkSender((walk) => session.walk(walk)));
  const [tilt, setTilt] = useState(STILL);
  const steer = (direction: Point): void => {
    setTilt(direction);
    sender.steer(direction);
  };
  useEffect(() => followArrows(steer), []);
  const follow = ({
    currentTarget: pad,
    pointerId,
    clientX,
    clientY,
  }: PointerEvent & { currentTarget: Element }): void => {
    if (!pad.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = pad.getBoundingClientRect();
    const [x, y] = [((clientX - left) / width - 0.5) * 2, ((clientY - top) / height - 0.5) * 2];
    const length = Math.max(FULL_TILT, Math.hypot(x, y));
    steer({ x: x / length, y: y / length });
  };
  const text = partyMessages.show;
  return (
    <dialog class="walk-pad card panel" ref={dialog} aria-label={text.walk} onClose={close}>
      <div>
        <p class="muted">{text.walkHint}</p>
        <div
          class="stick"
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            follow(event);
          }}
          onPointerMove={follow}
          onLostPointerCapture={() => steer(STILL)}
        >
          <div style={{ transform: `translate(${70 * tilt.x}%, ${70 * tilt.y}%)` }}>
            <Figure look={me.colour} />
          </div>
        </div>
        <footer class="row">
          <button
            type="button"
            class="primary"
            data-repeatable
            // A second finger makes no click while the first is on the stick. A key makes only a click, whose `detail` is 0.
            onPointerDown={() => sender.jump()}
            onClick={({ detail }) => detail === 0 && sender.jump()}
          >
            {text.jump}
          </button>
          <button type="button" onClick={() => dialog.current?.close()}>
            {text.close}
          </button>
        </footer>
      </div>
    </dialog>
  );
}

/** Returns a function that stops, and stops the figure too. */
function followArrows(steer: (direction: Point) => void): () => void {
  const stopped = new AbortController();
  const held = new Set<string>();
  const along = (back: string, forth: string): number => Number(held.has(forth)) - Number(held.has(back));
  const onKey = (event: KeyboardEvent): void => {
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    held[event.type === 'keydown' ? 'add' : 'delete'](event.key);
    steer({ x: along('ArrowLeft', 'ArrowRight'), y: along('ArrowUp', 'ArrowDown') });
  };
  const release = (): void => {
    held.clear();
    steer(STILL);
  };
  listen(window, 'keydown', onKey, stopped.signal);
  listen(window, 'keyup', onKey, stopped.signal);
  listen(window, 'blur', release, stopped.signal);
  return () => {
    stopped.abort();
    release();
  };
}
