import type { Attendee, SeasonLink } from '../../shared/profile.ts';
import { bidiIsolate } from '../kit/bidi.ts';
import { profileMessages } from '../profile/i18n/messages.ts';

export function seasonName({ name, host }: Pick<SeasonLink, 'name' | 'host'>): string {
  return name || (host ? profileMessages.season.of(bidiIsolate(host)) : profileMessages.season.heading);
}

export function playerName({ name }: Attendee): string {
  return name ?? profileMessages.season.nameless;
}
