import type { ComponentChildren, JSX } from 'preact';
import type { RoomMessage } from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import { download } from '../kit/download.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import type { QrCode } from './qr.ts';

async function invitation(key: string): Promise<QrCode> {
  const [code = '', chosen] = key.split(' ');
  return (await download(() => import('./qr.ts'))).qrCodeOf(code, Number(chosen));
}

interface Props {
  readonly room: RoomMessage;
  readonly revealed?: boolean;
  readonly children?: ComponentChildren;
}

/** It is empty while the room hides its code, unless the host has `revealed` it on their own page. */
export function Invite({ room, revealed, children }: Props): JSX.Element | null {
  const { code, settings } = room;
  const loaded = useLoaded(`${code} ${settings.link}`, invitation);
  const ready = loaded instanceof Error ? undefined : loaded;
  if (settings.hideCode && !revealed) return null;
  return (
    <section class="invite panel" aria-label={messages.invite.heading}>
      <svg
        class="qr"
        viewBox={`0 0 ${ready?.size ?? 1} ${ready?.size ?? 1}`}
        role="img"
        aria-label={messages.invite.qr}
      >
        <path d={ready?.path} shape-rendering="crispEdges" />
      </svg>
      <div>
        <p class="code display">{code}</p>
        <p class="muted">{settings.locked ? messages.states.locked : messages.invite.scan}</p>
        {ready && (
          <a href={ready.link}>
            {ready.link.replace(/^http:\/\/|r\/\w+$/g, '')}
            <wbr />
            r/{code}
          </a>
        )}
        {children}
      </div>
    </section>
  );
}
