import type { JSX } from 'preact';
import { Heading } from '../components/heading.tsx';
import { messages } from '../i18n/messages.ts';
import { bidiIsolate } from '../kit/bidi.ts';
import type { Verdict } from '../kit/game-client.ts';
import { ranksOf } from '../party/ranks.ts';
import { ScheduleStatus } from '../party/schedule-status.tsx';
import { ScoreList } from '../party/score-list.tsx';
import { withText } from '../party/with-text.tsx';
import { Asides, endingOf, NextMatch, ResultOverlay } from '../screens/result.tsx';
import { backedLine } from './backing.tsx';
import { tableMessages } from './i18n/messages.ts';
import { peopleNamed } from './people.tsx';
import { SittingOut } from './playing-on.tsx';
import { ownPlace, Ranking } from './ranking.tsx';
import type { RoundProps } from './round-props.ts';
import { explained } from './table-result.tsx';

const Scoreboard = withText(ScoreList);

export function endTitle({ round }: RoundProps): string {
  return tableMessages[`${round.kind}Over`];
}

/** Who has won a final. Nobody is named if all the finalists share the place. */
export function winnersLine({ session, room, round }: RoundProps): string | undefined {
  const { rows = [], total } = session.ranking.value ?? {};
  const first = rows.flatMap(({ place, member }) => (place === 1 && member ? [member] : []));
  if (round.kind !== 'final' || first.length === 0 || first.length === total) return undefined;
  const names = peopleNamed(room, first).map(({ name }) => bidiIsolate(name));
  return tableMessages.firstPlace(names.join(', '));
}

/** Such as "Tonight: 4th of 30". A long scoreboard may have the member's own row out of view. */
function nightPlace({ session, room }: RoundProps): string | undefined {
  const scores = room.night?.scores ?? [];
  const rank = ranksOf(scores).find(({ members }) => members.includes(session.me.value ?? ''));
  return rank && `${messages.party.tonight} · ${tableMessages.place(rank.place, scores.length)}`;
}

/** In a cup or a night `start` begins the next round, and after the final it would skip the podium. */
function rematchesOf({ room, round, where }: RoundProps, own: Verdict['rematches']): Verdict['rematches'] {
  if (room.schedule) return round.kind === 'final' ? [] : [{ label: tableMessages.nextRound, options: {} }];
  return where.shown?.friendly ? undefined : own;
}

/** The card on a member's own screen when every table has stopped. */
export function RoundEnd(props: RoundProps): JSX.Element {
  const { session, room, round, where, sawPlay } = props;
  const { verdict, cue } = endingOf(props);
  const { detail, afterMs, rematches } = explained(props, verdict);
  const counted = where.doing === 'finished' && !where.shown?.friendly;
  const earned = round.points?.[session.me.value ?? ''];
  const title = endTitle(props);
  const winners = winnersLine(props);
  return (
    <ResultOverlay afterMs={sawPlay ? afterMs : 0} cue={sawPlay && counted ? cue : undefined} interrupts>
      {(putAside) => (
        <section class="card round-card round-end panel" aria-label={title}>
          <div role="status">
            <Heading>{title}</Heading>
            {winners && <p class="seating display">{winners}</p>}
            <p class="reward">
              {earned !== undefined && <strong class="display">+{messages.party.points(earned)}</strong>}{' '}
              <span>{ownPlace(session.ranking.value) ?? backedLine(props)}</span>
            </p>
            <p class="display">{nightPlace(props)}</p>
            {counted && <p class="muted hint">{detail}</p>}
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so a keyboard must be able to focus it. */}
          <div class="lists" tabIndex={0}>
            <Scoreboard room={room} me={session.me.value} />
            <section>
              <h2>{tableMessages.thisRound}</h2>
              <Ranking {...props} />
            </section>
          </div>
          <footer>
            <SittingOut {...props} />
            <ScheduleStatus session={session} room={room} />
            {(session.isHost.value || !room.schedule) && (
              <div class="choice-row">
                <NextMatch {...props} rematches={rematchesOf(props, rematches)} />
              </div>
            )}
            <Asides room={room} putAside={putAside} />
          </footer>
        </section>
      )}
    </ResultOverlay>
  );
}
