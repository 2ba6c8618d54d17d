import { loadWithText } from '../replays/i18n/messages.ts';
import { loadMessages } from './i18n/messages.ts';

/** Downloads the pages of `lantern tournament --show`. This step keeps the list of their files out of the main bundle. */
export async function open(root: HTMLElement): Promise<void> {
  const [{ showPage }] = await Promise.all([loadWithText(() => import('./pages.tsx')), loadMessages()]);
  await showPage(root);
}
