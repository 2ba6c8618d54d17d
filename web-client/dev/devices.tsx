/** The big screen and the phones: the room's own pages, in frames that are scaled to fit. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { DevPlayer, DevSnapshot } from '../../shared/dev-protocol.ts';
import { NameTag } from '../kit/badge.tsx';
import { fitPhones, PHONE, type Size, TELEVISION, useSize } from './fit.ts';
import { focusedPlayer } from './frames/focus.ts';
import { send } from './link.ts';

export function BigScreen({ dev }: { dev: DevSnapshot }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const { width } = useSize(box);
  return (
    <section class="television" ref={box}>
      <Frame
        key={dev.edition}
        title="Big screen"
        path={`${dev.code}/tv`}
        size={TELEVISION}
        scale={width / TELEVISION.width}
      />
    </section>
  );
}

export function Phones({ dev }: { dev: DevSnapshot }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const { scale, columns } = fitPhones(dev.players.length, useSize(box));
  const focused = focusedPlayer.value;
  return (
    <section class="phones" ref={box}>
      <div style={{ gridTemplateColumns: `repeat(${columns}, ${PHONE.width * scale}px)` }}>
        {dev.players.map((player) => (
          <Phone key={player.id} dev={dev} player={player} scale={scale} hasKeys={focused === player.id} />
        ))}
      </div>
      {dev.players.length === 0 && <p class="muted">Nobody is in the room. Add a player.</p>}
    </section>
  );
}

interface PhoneProps {
  readonly dev: DevSnapshot;
  readonly player: DevPlayer;
  readonly scale: number;
  readonly hasKeys: boolean;
}

function Phone({ dev, player, scale, hasKeys }: PhoneProps): JSX.Element {
  const { id, name, look, seats, isHost, isAwaited, dropped } = player;
  const roles = [seats.join(', ') || 'no seat', isHost && 'host', isAwaited && 'to act'];
  return (
    <article class="phone" aria-label={name} data-keys={hasKeys} data-dropped={dropped}>
      <header>
        <NameTag look={look} name={name} />
        <small class={isAwaited ? 'awaited' : 'muted'}>{roles.filter(Boolean).join(' · ')}</small>
      </header>
      <Frame key={dev.edition} title={`${name}’s phone`} path={dev.code} player={id} size={PHONE} scale={scale} />
      <footer>
        <button
          type="button"
          aria-pressed={dropped}
          title="Cut the connection, as a lift would, and keep the seat"
          onClick={() => send({ type: 'drop', player: id, dropped: !dropped })}
        >
          {dropped ? 'Reconnect' : 'Drop'}
        </button>
        <button
          type="button"
          title="Leave the room, and give up the seat"
          onClick={({ detail }) => detail < 2 && send({ type: 'leave', player: id })}
        >
          Leave
        </button>
      </footer>
    </article>
  );
}

interface FrameProps {
  readonly title: string;
  readonly path: string;
  readonly player?: string;
  readonly size: Size;
  readonly scale: number;
}

function Frame({ title, path, player, size: { width, height }, scale }: FrameProps): JSX.Element {
  return (
    <div class="frame" style={{ width: `${width * scale}px`, height: `${height * scale}px` }}>
      <iframe
        data-player={player}
        title={title}
        src={`/r/${path}`}
        width={width}
        height={height}
        style={{ transform: `scale(${scale})` }}
      />
    </div>
  );
}
