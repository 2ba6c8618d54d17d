import type { JSX } from 'preact';
import { useLoaded } from '../kit/use-loaded.ts';
import { serverLinks } from '../server-links.ts';
import { partyMessages } from './i18n/messages.ts';
import type { RoomProps } from './room-props.ts';

const GROUPS = [
  ['door', ['locked', 'listed', 'hideCode']],
  ['play', ['tables', 'party', 'cards']],
  ['lesson', ['chat', 'friendlyNames', 'hostPlays', 'keepHost']],
] as const;

export function RoomSettings({ session, room }: RoomProps): JSX.Element {
  const labels = { ...partyMessages.hosting.settings, ...partyMessages.tools.settings };
  return (
    <>
      {GROUPS.map(([group, names]) => (
        <fieldset key={group}>
          <legend class="display">{partyMessages.tools.groups[group]}</legend>
          {names.map((name) => (
            <label class="field tick" key={name}>
              <input
                type="checkbox"
                checked={room.settings[name]}
                disabled={name === 'listed' && room.settings.hideCode}
                onChange={({ currentTarget }) =>
                  session.send({ type: 'settings', settings: { [name]: currentTarget.checked } })
                }
              />
              <span>{labels[name]}</span>
            </label>
          ))}
          {group === 'door' && !room.settings.hideCode && <Address session={session} room={room} />}
        </fieldset>
      ))}
    </>
  );
}

function Address({ session, room }: RoomProps): JSX.Element {
  const loaded = useLoaded('links', serverLinks);
  const links = loaded instanceof Error ? [] : (loaded ?? []);
  return (
    <label class="field">
      <span>{partyMessages.hosting.address}</span>
      <select
        value={room.settings.link}
        onChange={({ currentTarget }) =>
          session.send({ type: 'settings', settings: { link: currentTarget.selectedIndex } })
        }
      >
        {links.map((link, index) => (
          <option key={link} value={index}>
            {link}
          </option>
        ))}
      </select>
    </label>
  );
}
