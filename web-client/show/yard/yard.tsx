import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { MemberId, MemberInfo } from '../../../shared/protocol.ts';
import { GameMount } from '../../components/game-mount.tsx';
import { messages } from '../../i18n/messages.ts';
import { prefersReducedMotion } from '../../kit/media-queries.ts';
import { Faces, noteOn } from '../../party/faces.tsx';
import { Fit } from '../../party/fit.tsx';
import { guestsOf } from '../../party/players.ts';
import { occupantsOf } from '../../room/occupants.ts';
import type { ScreenProps } from '../../screens/screen-props.ts';
import { Entrance } from './entrance.tsx';
import { Figure } from './figure.tsx';
import { Scenery } from './scenery.tsx';
import { mountWalking } from './walking.ts';
import './yard.css';

/** More people than this have their names beside their figures, and not under them. */
const MAX_UPRIGHT = 32;
/** More than this are set closer together, which lets the names be larger. */
const MAX_SPACED = 60;
const HOP_EVERY_MS = 1100;
const HOP: Keyframe[] = ['none', 'translateY(-22%) rotate(-9deg)', 'none', 'translateY(-14%) rotate(9deg)', 'none'].map(
  (transform) => ({ transform, easing: 'ease-in-out' }),
);

/** The big screen's lobby: everyone as a figure, as large as fits. People can walk theirs about from their phones. */
export function Yard({ session, room, game }: ScreenProps): JSX.Element {
  const yard = useRef<HTMLElement>(null);
  useIdleHops(yard);
  const guests = guestsOf(room);
  const { words } = game.client;
  const seats = room.lobby?.tables ? [] : room.seats;
  const bots = room.lobby?.tables ? [] : occupantsOf(room, null, words).filter(({ bot }) => bot);
  const roleIn = (seat: string): string => (/^player\d+$/.test(seat) ? '' : words.seat(seat));
  const rolesOf = (id: MemberId): string[] => seats.flatMap((seat) => (seat.member === id && roleIn(seat.id)) || []);
  const face = (member: MemberInfo): JSX.Element => {
    const { id, colour, name } = member;
    const absence = noteOn(room, member);
    const note = absence || rolesOf(id).join(', ');
    return <Face key={id} id={id} look={colour} name={name} note={note} out={!!absence} />;
  };
  const dense = guests.length > MAX_SPACED ? ' dense' : '';
  return (
    <section class={`yard panel${dense}`} ref={yard} data-upright={guests.length <= MAX_UPRIGHT}>
      <Scenery />
      <Entrance room={room} />
      <Fit maxRem={2.4}>
        <Faces room={room} face={face} />
        {bots.length > 0 && guests.length > 0 && (
          <ul class="faces bots">
            {bots.map(({ seat, look, name }) => (
              <Face key={seat} look={look} name={name} note={roleIn(seat)} />
            ))}
          </ul>
        )}
        {guests.length === 0 && <p class="muted nobody-yet">{messages.party.nobodyYet}</p>}
      </Fit>
      <GameMount
        class="walking"
        mount={(element) => mountWalking(element, element.parentElement as Element, session)}
      />
    </section>
  );
}

interface FaceProps {
  /** A bot has none. */
  readonly id?: MemberId;
  readonly look: number;
  readonly name: string;
  readonly note: string;
  readonly out?: boolean;
}

function Face({ id, look, name, note, out }: FaceProps): JSX.Element {
  return (
    <li data-out={out}>
      <div class="walker" data-member={id}>
        <Figure look={look} bot={!id} />
        <bdi class="display">{name}</bdi>
        {note && <small>{note}</small>}
      </div>
    </li>
  );
}

/** Now one figure hops, and now another. */
function useIdleHops(yard: { readonly current: HTMLElement | null }): void {
  useEffect(() => {
    const timer = setInterval(() => {
      // A hop beside the walkers' canvas would make each of its frames dearer.
      if (yard.current?.querySelector('[data-roaming]')) return;
      const idle = yard.current?.querySelectorAll('li:not([data-out="true"]) .figure') ?? [];
      if (!prefersReducedMotion()) idle[Math.floor(Math.random() * idle.length)]?.animate(HOP, 800);
    }, HOP_EVERY_MS);
    return () => clearInterval(timer);
  }, [yard]);
}
