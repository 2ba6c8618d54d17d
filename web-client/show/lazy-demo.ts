import { lazy } from '../kit/lazy.tsx';
import { loadWithPartyText } from '../party/i18n/messages.ts';

export const LazyDemo = lazy(async () => (await loadWithPartyText(() => import('./demo.tsx'))).Demo);
