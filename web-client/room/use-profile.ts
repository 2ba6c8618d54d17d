import { useEffect, useRef } from 'preact/hooks';
import { saveProfile } from '../api.ts';
import { readSetting, writeSetting } from '../kit/storage.ts';
import type { PageSession } from './page-session.ts';

/** A name changes with each key. */
const RENAME_MS = 2000;

/** Saves a person's profile when they join and when they change their name. The first look that they are given becomes theirs. */
export function useProfile({ room, me, route }: PageSession): void {
  const own = route.tv ? undefined : room.value?.members.find(({ id }) => id === me.value);
  const delay = useRef(0);
  useEffect(() => {
    if (!own) return;
    if (!readSetting('look')) writeSetting('look', `${own.colour}`);
    // The games need no profile, so a failure is not shown.
    const timer = setTimeout(() => saveProfile().catch(() => {}), delay.current);
    delay.current = RENAME_MS;
    return () => clearTimeout(timer);
  }, [own?.name]);
}
