/** Backing a finalist. */
import type { JSX } from 'preact';
import { BACKING_POINTS, type RoundInfo } from '../../shared/party-protocol.ts';
import type { MemberId } from '../../shared/protocol.ts';
import { Heading } from '../components/heading.tsx';
import { Overlay } from '../components/overlay.tsx';
import { messages } from '../i18n/messages.ts';
import { NameTag } from '../kit/badge.tsx';
import { bidiIsolate } from '../kit/bidi.ts';
import { Seconds } from './clocks.tsx';
import { tableMessages } from './i18n/messages.ts';
import { peopleNamed } from './people.tsx';
import type { RoundProps } from './round-props.ts';
import { finalistsOf } from './whereabouts.ts';

export function backersOf({ backing }: RoundInfo, finalist: MemberId): number {
  return Object.values(backing?.backers ?? {}).filter((id) => id === finalist).length;
}

export function backedBy({ session, round }: RoundProps): MemberId | undefined {
  return round.backing?.backers[session.me.value ?? ''];
}

/** Such as "You backed Ann." */
export function backedLine(props: RoundProps): string | undefined {
  const [backed] = peopleNamed(props.room, [backedBy(props) ?? '']);
  return backed && tableMessages.backed(bidiIsolate(backed.name));
}

export function Backing(props: RoundProps): JSX.Element {
  const { session, room, round } = props;
  const left = round.backing?.left ?? 0;
  if (left === 0) return <p class="muted">{backedLine(props) ?? tableMessages.backingClosed}</p>;
  return (
    <>
      <p>
        <strong>{tableMessages.back}.</strong> {tableMessages.backHint(messages.party.points(BACKING_POINTS))}{' '}
        <Seconds {...props} left={left} />
      </p>
      <div class="finalists">
        {peopleNamed(room, finalistsOf(room)).map(({ id, name, colour }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === backedBy(props)}
            onClick={() => session.send({ type: 'back', member: id })}
          >
            <NameTag look={colour} name={name} />
            <Backers count={backersOf(round, id)} />
          </button>
        ))}
      </div>
    </>
  );
}

function Backers({ count }: { count: number }): JSX.Element {
  return (
    <small class="backers" role="img" aria-label={tableMessages.backers(count)}>
      {count}
    </small>
  );
}

export function WatchFinalButton({ session, scored: [final], where }: RoundProps): JSX.Element | null {
  if (!final || final.id === where.shown?.id) return null;
  return (
    <button type="button" onClick={() => session.send({ type: 'watch', table: final.id })}>
      {tableMessages.watchFinal}
    </button>
  );
}

/** The card before a final, for those who are not in it. */
export function BackingCard(props: RoundProps): JSX.Element {
  const { session, room, game, where } = props;
  const ready = room.card?.ready.includes(session.me.value ?? '');
  return (
    <Overlay>
      <section class="card backing-card panel stack" aria-label={tableMessages.final}>
        <Heading>
          {tableMessages.final} · {game.title}
        </Heading>
        <Backing {...props} />
        {where.doing === 'playing' && (
          <div class="choice-row">
            <WatchFinalButton {...props} />
            <button
              type="button"
              class="primary"
              aria-disabled={ready}
              onClick={() => ready || session.send({ type: 'ready' })}
            >
              {ready ? messages.party.waitingForOthers : tableMessages.playFriendly}
            </button>
          </div>
        )}
      </section>
    </Overlay>
  );
}
