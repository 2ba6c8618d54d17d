import type { JSX } from 'preact';
import type { RoomMessage } from '../../shared/protocol.ts';
import { serverInfo } from '../api.ts';
import { messages } from '../i18n/messages.ts';
import { download } from '../kit/download.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { urlOf } from '../route.ts';

/** Builds the link and its QR code. Uses the page's own address, unless that is loopback and others cannot reach it. */
async function invitation(key: string): Promise<{ link: string; size: number; path: string }> {
  const [code, chosen] = key.split(' ');
  const { links } = await serverInfo();
  const local = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  const link = new URL(`r/${code}`, local ? (links[Number(chosen)] ?? links[0]) : urlOf('')).href;
  const { data, size } = (await download(() => import('./qr.ts'))).encode(link, { border: 2 });
  const path = data.flatMap((cells, row) => cells.map((dark, col) => (dark ? `M${col} ${row}h1v1h-1z` : ''))).join('');
  return { link, size, path };
}

/** It is empty while the room hides its code, unless the host has `revealed` it on their own page. */
export function Invite({ room, revealed }: { room: RoomMessage; revealed?: boolean }): JSX.Element | null {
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
      </div>
    </section>
  );
}
