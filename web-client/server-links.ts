import { serverInfo } from './api.ts';

/** Whether the page's own address is of no use to another device. */
export function isOnLoopback(): boolean {
  return /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
}

/** The server's base URLs for other devices. A server with an invite URL tells its own machine of them at another port. */
export async function serverLinks(): Promise<readonly string[]> {
  const { links, ownLinks } = await serverInfo();
  if (!ownLinks || !isOnLoopback()) return links;
  // That port is out of reach if `localhost` is itself forwarded from another machine. The invite URL works from there.
  return fetch(ownLinks)
    .then((response) => response.json())
    .catch(() => links);
}
