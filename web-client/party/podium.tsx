import type { JSX } from 'preact';
import type { FeatInfo } from '../../shared/party-protocol.ts';
import type { Award, MemberId, NightInfo, RoomMessage } from '../../shared/protocol.ts';
import { serverInfo } from '../api.ts';
import { UnlessHostAway } from '../components/absences.tsx';
import { Heading } from '../components/heading.tsx';
import { messages, titleOf } from '../i18n/messages.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { loadGame } from '../load-game.ts';
import { SaveResults } from '../results/save-button.tsx';
import { peopleOf } from '../room/people.ts';
import type { ScreenProps } from '../screens/screen-props.ts';
import { wordsFor } from './feat-line.tsx';
import { Fit } from './fit.tsx';
import { partyMessages } from './i18n/messages.ts';
import { MemberTag } from './member-tag.tsx';
import { ProfileLinks } from './profile-links.tsx';
import { firstNames, type Rank, ranksOf } from './ranks.ts';
import { ReactionButtons } from './reactions.tsx';
import { CornerCode } from './room-code.tsx';
import { ScoreList } from './score-list.tsx';
import { TeamTag } from './team-tag.tsx';
import '../styles/podium.css';

const STEPS = 3;
/** How many of those who share a step or an award are named. */
const NAMED = { bigScreenStep: 12, step: 5, award: 3 };
/** With so few scores, the big screen has room for the awards beside the podium. */
const FEW_SCORES = 6;

/** The party's final standings and awards. */
export function Podium({
  session,
  room,
  show,
  night: { scores, awards = [] },
}: ScreenProps & { night: NightInfo }): JSX.Element {
  const { tv } = session.route;
  const feats = room.recap?.feats ?? [];
  const me = tv ? undefined : session.me.value;
  const ranks = ranksOf(scores);
  const steps = ranks
    .filter(({ place }) => place <= STEPS)
    .map((rank) => ({ ...rank, named: firstNames(rank.members, tv ? NAMED.bigScreenStep : NAMED.step, me) }));
  const own = ranks.find(({ members }) => members.includes(me ?? ''));
  const awardsAside = tv && !room.teams && scores.length <= FEW_SCORES;
  const honours = <Awards room={room} awards={awards} feats={feats} me={me} />;
  const stage = (
    <div class="stage">
      <ol class="podium">
        {steps.map((step) => (
          <Step key={step.place} room={room} show={show} {...step} />
        ))}
      </ol>
      {own && (
        <p class="own-result display">
          {partyMessages.scores.yourPlace(own.place, scores.length)} · {messages.party.points(own.points)}
        </p>
      )}
      {!awardsAside && honours}
    </div>
  );
  const onSteps = steps.flatMap(({ named }) => named);
  const rest = (room.teams || onSteps.length < scores.length) && <ScoreList room={room} me={me} except={onSteps} />;
  return (
    <main class={tv ? 'interlude finale tv' : 'interlude finale'}>
      <CornerCode session={session} room={room} />
      <Heading>{messages.party.podium}</Heading>
      <div class="outcome">
        {tv ? <Fit maxRem={1.9}>{stage}</Fit> : stage}
        {!tv && rest}
        {tv && (rest || (awardsAside && awards.length + feats.length > 0)) && (
          <Fit maxRem={1.5}>
            <div class="stack">
              {rest}
              {awardsAside && honours}
            </div>
          </Fit>
        )}
      </div>
      {!tv && <ProfileLinks isHost={session.isHost.value} />}
      {!tv && (
        <div class="farewell">
          <ReactionButtons session={session} />
          {session.isHost.value && (
            <>
              <SaveResults session={session} room={room} />
              <button type="button" onClick={() => session.send({ type: 'stop' })}>
                {messages.party.playOn}
              </button>
            </>
          )}
        </div>
      )}
      <p class="muted" role="status">
        <UnlessHostAway session={session} room={room} />
      </p>
    </main>
  );
}

type Shared = {
  readonly room: RoomMessage;
  readonly members: readonly MemberId[];
  readonly named: readonly MemberId[];
};

function Names({ room, members, named }: Shared): JSX.Element {
  return (
    <p class="names">
      {named.map((id) => (
        <MemberTag key={id} room={room} id={id} />
      ))}
      {named.length < members.length && <span class="muted">{partyMessages.more(members.length - named.length)}</span>}
    </p>
  );
}

/** On the big screen, people stand on their step as their figures, if they are few. */
function Step({ place, points, show, ...shared }: Rank & Shared & Pick<ScreenProps, 'show'>): JSX.Element {
  const { room, members } = shared;
  const standing = members.length <= NAMED.award ? peopleOf(room).filter(({ id }) => members.includes(id)) : [];
  return (
    <li data-place={place} class={members.length > 1 ? 'tied' : undefined}>
      <Names {...shared} />
      {show && standing.length > 0 && (
        <p class="figures">
          {standing.map(({ id, colour }) => (
            <show.Figure key={id} look={colour} />
          ))}
        </p>
      )}
      <p class="step">
        <span class="display">{place}</span>
        {messages.party.points(points)}
      </p>
    </li>
  );
}

interface AwardsProps {
  readonly room: RoomMessage;
  readonly awards: readonly Award[];
  readonly feats: readonly FeatInfo[];
  readonly me?: MemberId | null;
}

function Awards({ room, awards, feats, me }: AwardsProps): JSX.Element {
  const info = useLoaded('games', serverInfo);
  const titleFor = (award: Award): string => {
    if (award.kind !== 'best-at') return messages.party.awards[award.kind];
    const game = info instanceof Error ? undefined : info?.games.find(({ id }) => id === award.game);
    return messages.party.bestAt(game ? titleOf(game.titles) : award.game);
  };
  return (
    <ul class="awards">
      <BestTeam room={room} />
      {feats.map((feat) => (
        <FeatAward key={`${feat.game} ${feat.kind}`} room={room} feat={feat} />
      ))}
      {/* The games' titles come with the server's description. */}
      {info &&
        awards.map((award) => (
          <li class="panel" key={titleFor(award)}>
            <h2>{titleFor(award)}</h2>
            <Names room={room} members={award.members} named={firstNames(award.members, NAMED.award, me)} />
          </li>
        ))}
    </ul>
  );
}

/** Its words come with its game. */
function FeatAward({ room, feat }: { room: RoomMessage; feat: FeatInfo }): JSX.Element | null {
  const game = useLoaded(feat.game, loadGame);
  const words = game && !(game instanceof Error) && wordsFor(feat, game);
  if (!words) return null;
  return (
    <li class="panel feat">
      <h2>{words.title}</h2>
      <Names room={room} members={[feat.member]} named={[feat.member]} />
      <p class="muted">{words.detail}</p>
    </li>
  );
}

/** Like the other awards, it is left out if all would share it. */
function BestTeam({ room }: { room: RoomMessage }): JSX.Element | null {
  const list = room.teams?.list ?? [];
  const best = Math.max(...list.map(({ points }) => points));
  if (list.every(({ points }) => points === best)) return null;
  return (
    <li class="panel best-team">
      <h2>{partyMessages.teams.best}</h2>
      <p class="names">
        {list.map(({ name, points }, team) => points === best && <TeamTag key={name} team={team} name={name} />)}
      </p>
    </li>
  );
}
