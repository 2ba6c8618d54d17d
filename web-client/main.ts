/** Loads what the page's modules need before they run: its text, and polyfills if this browser lacks anything. */
import { browserHas, POLYFILLED } from './compat/polyfilled.ts';
import { loadMessages } from './i18n/messages.ts';
import { download } from './kit/download.ts';

async function start(root: HTMLElement): Promise<void> {
  await Promise.all([loadMessages(), POLYFILLED.every(browserHas) || download(() => import('./compat/polyfills.ts'))]);
  const { showPage } = await download(() => import('./page.tsx'));
  showPage(root);
}

const root = document.getElementById('page');
if (root) void start(root);
