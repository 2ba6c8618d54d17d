import type { JSX } from 'preact';
import type { Award, NightInfo } from '../../shared/protocol.ts';
import { serverInfo } from '../api.ts';
import { UnlessHostAway } from '../components/absences.tsx';
import { Heading } from '../components/heading.tsx';
import { messages, titleOf } from '../i18n/messages.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import type { ScreenProps } from '../screens/screen-props.ts';
import { MemberTag } from './member-tag.tsx';
import { ranksOf } from './ranks.ts';
import { ReactionButtons } from './reactions.tsx';
import { Scoreboard } from './scoreboard.tsx';

const STEPS = 3;

/** The party's final standings and awards. */
export function Podium({
  session,
  room,
  night: { scores, awards = [] },
}: ScreenProps & { night: NightInfo }): JSX.Element {
  const info = useLoaded('games', serverInfo);
  const titleFor = (award: Award): string => {
    if (award.kind !== 'best-at') return messages.party.awards[award.kind];
    const game = info instanceof Error ? undefined : info?.games.find(({ id }) => id === award.game);
    return messages.party.bestAt(game ? titleOf(game.titles) : award.game);
  };
  return (
    <main class={session.route.tv ? 'interlude tv' : 'interlude'}>
      {session.route.tv && <p class="corner-code display">{room.code}</p>}
      <Heading>{messages.party.podium}</Heading>
      <ol class="podium">
        {ranksOf(scores)
          .filter(({ place }) => place <= STEPS)
          .map(({ place, points, members }) => (
            <li key={place} data-place={place} class={members.length > 1 ? 'tied' : undefined}>
              <p class="names">
                {members.map((id) => (
                  <MemberTag key={id} room={room} id={id} />
                ))}
              </p>
              <p class="step">
                <span class="display">{place}</span>
                {messages.party.points(points)}
              </p>
            </li>
          ))}
      </ol>
      <ul class="awards">
        {/* The games' titles come with the server's description. */}
        {info &&
          awards.map((award) => (
            <li class="panel" key={titleFor(award)}>
              <h2>{titleFor(award)}</h2>
              {award.members.map((id) => (
                <MemberTag key={id} room={room} id={id} />
              ))}
            </li>
          ))}
      </ul>
      <Scoreboard room={room} below={STEPS} />
      {!session.route.tv && <ReactionButtons session={session} />}
      {session.isHost.value && (
        <button type="button" onClick={() => session.send({ type: 'stop' })}>
          {messages.party.playOn}
        </button>
      )}
      <p class="muted" role="status">
        <UnlessHostAway session={session} room={room} />
      </p>
    </main>
  );
}
