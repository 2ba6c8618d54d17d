import { renderUnicodeCompact } from 'uqr';
import type { Server } from '../server.ts';

interface Links extends Pick<Server, 'localLink' | 'links'> {
  readonly inviteLink?: string;
  readonly tvLink?: string;
  /** Whoever opens it is the host. */
  readonly teacherLink?: string;
}

/** The links and QR code that are printed at start-up. */
export function banner(
  { localLink, links: [link, ...others], inviteLink, tvLink, teacherLink }: Links,
  colours: boolean,
): string {
  const lines = ['', 'Lantern is lit.', ''];
  if (link) lines.push(qrCode(link, colours), '', `  Friends open     ${link}`);
  else lines.push('  This machine is on no network, so other devices cannot join yet.');
  if (others.length > 0) lines.push(`  or else          ${others.join('  ')}`);
  if (inviteLink) lines.push(`  From afar        ${inviteLink}`);
  if (tvLink) lines.push(`  On a television  ${tvLink}`);
  if (teacherLink) {
    lines.push(`  Big screen here  ${localLink}`, '', '  For the teacher only. Whoever opens this link is the host:');
    lines.push(`  ${teacherLink}`);
  } else if (localLink !== link) lines.push(`  On this machine  ${localLink}`);
  return [...lines, '', 'Ctrl-C stops it.', ''].join('\n');
}

/** `colours` forces white on black whatever the terminal's theme, because some phones cannot read an inverted code. */
function qrCode(link: string, colours: boolean): string {
  const rows = renderUnicodeCompact(link, { border: 2 }).split('\n');
  return rows.map((row) => (colours ? `  \x1b[97;40m${row}\x1b[0m` : `  ${row}`)).join('\n');
}
