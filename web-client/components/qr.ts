import { encode } from 'uqr';
import { urlOf } from '../route.ts';
import { isOnLoopback, serverLinks } from '../server-links.ts';

export interface QrCode {
  readonly link: string;
  /** The side of the SVG `path`, in modules. */
  readonly size: number;
  readonly path: string;
}

/** Uses the page's own address, unless others cannot reach that. Then it is the `chosen` one of the server's links. */
export async function qrCodeOf(code: string, chosen: number): Promise<QrCode> {
  const links = isOnLoopback() ? await serverLinks() : [];
  const link = new URL(`r/${code}`, links[chosen] ?? links[0] ?? urlOf('')).href;
  const { data, size } = encode(link, { border: 2 });
  const path = data.flatMap((cells, row) => cells.map((dark, col) => (dark ? `M${col} ${row}h1v1h-1z` : ''))).join('');
  return { link, size, path };
}
