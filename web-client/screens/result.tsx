import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Placing } from '../../shared/protocol.ts';
import { NightButtons } from '../evening/host-tools.tsx';
import { Scoreboard } from '../evening/scoreboard.tsx';
import { NameTag } from '../kit/badge.tsx';
import { language } from '../kit/language.ts';
import { play } from '../kit/sound.ts';
import { Heading } from '../parts/heading.tsx';
import { Veil } from '../parts/veil.tsx';
import { LOST, WON } from '../room/sounds.ts';
import { botName, occupantsOf } from '../room/table.ts';
import { words } from '../words/words.ts';
import type { ScreenProps } from './screen-props.ts';

/** The card after a match. It waits for the game's last animation, and can be put aside to study the board. */
export function Result(props: ScreenProps): JSX.Element | null {
  const { visit, room, game } = props;
  const {
    headline,
    detail,
    afterMs,
    rematches = [{ label: words.match.rematch, options: {} }],
  } = game.client.verdict(visit.view.value, occupantsOf(room, visit.me.value, game.client.words));
  const [state, setState] = useState<'waiting' | 'shown' | 'aside'>('waiting');
  const own = room.standings?.filter(({ member }) => member === visit.me.value) ?? [];
  const lost = own.length > 0 && own.every(({ rank }) => rank > 1);
  useEffect(() => {
    const timer = setTimeout(() => {
      setState('shown');
      play(lost ? LOST : WON);
    }, afterMs);
    return () => clearTimeout(timer);
  }, [afterMs, lost]);

  if (state === 'waiting') return null;
  if (state === 'aside') {
    return (
      <button type="button" class="primary show-result" onClick={() => setState('shown')}>
        {words.match.show}
      </button>
    );
  }
  const standings = [...(room.standings ?? [])].sort((one, other) => one.rank - other.rank || other.score - one.score);
  return (
    <Veil>
      <section class="card result panel" aria-label={headline}>
        <div role="status">
          <Heading>{headline}</Heading>
          <p class="muted">{detail}</p>
        </div>
        <ol class="standings">
          {standings.map((placing) => (
            <Standing key={placing.seat} {...props} placing={placing} />
          ))}
        </ol>
        <footer>
          {visit.isHost.value ? (
            <>
              {rematches.map(({ label, options }, index) => (
                <button
                  key={label}
                  type="button"
                  class={index === 0 ? 'primary' : undefined}
                  onClick={() => visit.send({ type: 'start', options })}
                >
                  {label}
                </button>
              ))}
              {room.settings.party && <NightButtons visit={visit} room={room} />}
              <button type="button" onClick={() => visit.send({ type: 'stop' })}>
                {words.match.lobby}
              </button>
            </>
          ) : (
            <p class="muted">{words.match.waitingForRematch}</p>
          )}
          {!visit.route.tv && (
            <button type="button" class="quiet" onClick={() => setState('aside')}>
              {words.match.hide}
            </button>
          )}
        </footer>
      </section>
      {visit.route.tv && <Scoreboard room={room} />}
    </Veil>
  );
}

function Standing({ visit, room, game: { client }, placing }: ScreenProps & { placing: Placing }): JSX.Element {
  const member = room.members.find(({ id }) => id === placing.member);
  // A team that wins or loses as one has no order.
  const ranked = room.standings?.some(({ rank }) => rank !== placing.rank);
  const bot = placing.bot && botName(room, placing.seat, placing.bot, client.words);
  return (
    <li class={`${placing.rank === 1 ? 'first' : ''} ${member && member.id === visit.me.value ? 'mine' : ''}`}>
      <span class="rank display">{ranked && placing.rank}</span>
      <span class="who">
        {member ? <NameTag look={member.colour} name={member.name} /> : bot}
        {bot && <small>{words.seats.bot}</small>}
      </span>
      <span class="muted">{client.words.seat(placing.seat)}</span>
      <span class="display">{placing.score.toLocaleString(language)}</span>
    </li>
  );
}
