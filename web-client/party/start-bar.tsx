import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomMessage } from '../../shared/protocol.ts';
import { UnlessHostAway } from '../components/absences.tsx';
import { messages } from '../i18n/messages.ts';
import { confirm } from '../kit/confirm.tsx';
import { FormatSelect, formatOf } from './format.tsx';
import { partyMessages } from './i18n/messages.ts';
import { NightDialog } from './night-dialog.tsx';
import { PartyButtons } from './party-buttons.tsx';
import type { RoomProps } from './room-props.ts';
import { ScheduleStatus } from './schedule-status.tsx';

/** The foot of the lobby, which is always in view: the host's ways to begin, or what the others are waiting for. */
export function StartBar(props: RoomProps): JSX.Element {
  const { session, room } = props;
  return (
    <footer class={session.isHost.value ? 'start hosting' : 'start'}>
      <ScheduleStatus {...props} />
      {session.isHost.value ? <HostButtons {...props} /> : !room.schedule && <Waiting {...props} />}
    </footer>
  );
}

function HostButtons(props: RoomProps): JSX.Element {
  const { session, room } = props;
  const { schedule, settings } = room;
  const [planning, setPlanning] = useState(false);
  const format = schedule ? 'round' : formatOf(settings);
  const start = async (): Promise<void> => {
    const unused = document.querySelector('.lobby [data-unused]');
    if (!unused || (await confirm({ title: messages.confirm.unused, action: messages.lobby.start })))
      session.send({ type: 'start' });
  };
  return (
    <>
      <div class="night-buttons">
        {!schedule && (
          <button type="button" class="run" onClick={() => setPlanning(true)}>
            {partyMessages.night.run}
          </button>
        )}
        <PartyButtons {...props} voteLabel={partyMessages.night.vote} />
      </div>
      <div class="start-buttons">
        {settings.tables && !schedule && <FormatSelect {...props} />}
        <button type="button" class="primary" data-format={format} onClick={start}>
          {format === 'round' ? messages.lobby.start : partyMessages.format.start[format]}
        </button>
      </div>
      {planning && <NightDialog {...props} close={() => setPlanning(false)} />}
    </>
  );
}

function Waiting({ session, room }: RoomProps): JSX.Element {
  return (
    <p class="panel display" role="status">
      <UnlessHostAway session={session} room={room}>
        {waitingText(room)}
      </UnlessHostAway>
    </p>
  );
}

function waitingText({ members, host, settings }: RoomMessage): string {
  const name = members.find(({ id }) => id === host)?.name;
  // A teacher is not known by the name that the room has for them.
  if (name) return settings.hostPlays ? messages.lobby.waitingFor(name) : partyMessages.crowd.waitingForHost;
  return settings.party && !settings.keepHost ? messages.party.firstIsHost : messages.lobby.waitingForHost;
}
