import { existsSync } from 'node:fs';
import type { Server } from '../server.ts';
import { ALL_INTERFACES, type ServerSettings } from '../settings.ts';

const ADVICE_DELAY_MS = 60_000;

const FIREWALLS: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'In Windows Security, allow Node.js through the firewall, and set this Wi-Fi to a private network.',
  darwin: 'In System Settings, under Network and Firewall, let node accept incoming connections.',
};

/** What to try when no other device has connected. */
export function connectionAdvice(port: number, platform = process.platform): string {
  const firewall = FIREWALLS[platform] ?? `Open the port in the firewall, as with "sudo ufw allow ${port}/tcp".`;
  return [
    'No other device has connected yet. If phones cannot open the link:',
    '  - Put them on the same Wi-Fi as this machine. A guest network often keeps devices apart.',
    `  - ${firewall}`,
    '  - Turn any VPN off, or try another of this machine’s addresses.',
  ].join('\n');
}

const IN_CONTAINER =
  'This is a container, whose own address phones cannot reach. Give --public-url, with the address of the machine that runs it.';

/** Warns of what may keep phones from connecting, unless `--public-url` or `--host` shows a deliberate network setup. */
export function adviseOnConnecting(
  server: Pick<Server, 'port' | 'hasSeenOtherDevice'>,
  { host, publicUrl }: Pick<ServerSettings, 'host' | 'publicUrl'>,
  print: (advice: string) => void,
  inContainer = ['/.dockerenv', '/run/.containerenv'].some(existsSync),
): void {
  if (publicUrl) return;
  if (inContainer) print(IN_CONTAINER);
  if (host === ALL_INTERFACES)
    setTimeout(() => server.hasSeenOtherDevice() || print(connectionAdvice(server.port)), ADVICE_DELAY_MS).unref();
}
