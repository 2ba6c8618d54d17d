/** People who come, go, drop and change seats, by the rules that a room has for that. */
import { DROP_MS, type Lineup } from '../../../server/matches/state/match.ts';
import type { Player, Seat, SeatId } from '../../../shared/game.ts';
import { LOOKS } from '../../../shared/protocol.ts';
import type { Random } from '../../../shared/random.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo', 'Kit', 'Lou'];

interface Person {
  readonly id: string;
  readonly name: string;
  readonly look: number;
  /** The server time at which their connection closed. */
  awaySince: number | null;
}

interface Place {
  readonly seat: Seat;
  /** The bot that plays here whenever one is needed. */
  readonly bot: string | undefined;
  /** The host has put the bot here. */
  placed: boolean;
  person: Person | undefined;
}

export class Crowd {
  readonly #places: Place[];
  readonly #random: Random;
  /** Those who have given up a seat, and may come back. */
  readonly #gone: Person[] = [];
  /** Where people sat at the start. */
  readonly #first: Place[];
  #count = 0;

  /** Seats `players` people and bots, and fills every required seat. */
  constructor(seats: readonly Seat[], players: number, random: Random) {
    this.#random = random;
    this.#places = seats.map((seat) => {
      const bot = seat.bots.length > 0 ? random.pick(seat.bots) : undefined;
      return { seat, bot, placed: false, person: undefined };
    });
    const required = this.#places.filter(({ seat }) => seat.required);
    const others = this.#places.filter(({ seat }) => !seat.required).slice(0, Math.max(0, players - required.length));
    for (const place of [...required, ...others]) {
      if (place.bot && random.below(3) === 0) place.placed = true;
      else place.person = this.#newPerson();
    }
    this.#first = this.#places.filter(({ person }) => person);
  }

  /** The seats of the people who are connected. */
  get present(): SeatId[] {
    return this.#places.filter(({ person }) => person?.awaySince === null).map(({ seat }) => seat.id);
  }

  botFor(seat: SeatId): string | undefined {
    return this.#places.find((place) => place.seat.id === seat)?.bot;
  }

  /** When the next dropped connection will count as an absence. */
  nextAbsence(now: number): number {
    const times = this.#places.map(({ person }) => (person?.awaySince ?? Infinity) + DROP_MS);
    return Math.min(...times.filter((time) => time > now));
  }

  lineup(now: number): Lineup {
    const roster: Player[] = [];
    const bots: Record<SeatId, string> = {};
    const dropped: SeatId[] = [];
    for (const { seat: place, bot, placed, person } of this.#places) {
      const seat = place.id;
      const awaySince = person?.awaySince ?? null;
      const playsHere = bot && (person ? place.standIn && awaySince !== null : place.required || placed);
      if (playsHere) bots[seat] = bot;
      if (person) {
        const away = awaySince !== null && (!!playsHere || now >= awaySince + DROP_MS);
        if (!away && awaySince !== null) dropped.push(seat);
        roster.push({ seat, kind: 'person', away, holder: person.id, name: person.name, look: person.look });
      } else if (playsHere) {
        roster.push({ seat, kind: 'bot', away: false });
      }
    }
    const cast = roster.map(({ seat, kind, name = null, look = null, away }) => {
      return { seat, name, look, away, bot: kind === 'bot' ? (bots[seat] ?? null) : null };
    });
    return { roster, bots, cast, ...(dropped.length > 0 && { dropped }) };
  }

  /** Makes one change at random, if it can, and says what it was. */
  stir(now: number): string | undefined {
    const place = this.#random.pick(this.#places.filter(({ person }) => person).concat(this.#empty().slice(0, 1)));
    const { person, seat } = place;
    if (!person) return this.arrive(place);
    const roll = this.#random.below(4);
    if (roll === 0) return this.#leave(place);
    if (person.awaySince !== null) return this.reconnect(seat.id);
    const [other] = this.#empty();
    if (roll === 1 && other && !seat.fixed) {
      [place.person, other.person] = [undefined, person];
      return `${person.name} moves from ${seat.id} to ${other.seat.id}`;
    }
    person.awaySince = now;
    return `${person.name} drops in ${seat.id}`;
  }

  /** Seats a newcomer, or someone who has left. */
  arrive(place: Place | undefined = this.#empty()[0]): string | undefined {
    if (!place) return undefined;
    const back = this.#random.below(2) === 0 ? this.#gone.pop() : undefined;
    place.person = { ...(back ?? this.#newPerson()), awaySince: null };
    return `${place.person.name} ${back ? 'comes back to' : 'takes'} ${place.seat.id}`;
  }

  reconnect(seat: SeatId | undefined): string | undefined {
    const person = this.#places.find((place) => place.seat.id === seat)?.person;
    if (!person || person.awaySince === null) return undefined;
    person.awaySince = null;
    return `${person.name} reconnects in ${seat}`;
  }

  /** Reconnects someone who has dropped, or else fills a seat that a person had at the start. */
  recall(): string | undefined {
    const dropped = this.#places.find(({ person }) => person && person.awaySince !== null);
    if (dropped) return this.reconnect(dropped.seat.id);
    const left = this.#first.find(({ person }) => !person);
    return left && this.arrive(left);
  }

  /** As a room does to absent players without whom the match cannot go on. */
  unseat(seats: readonly SeatId[]): string {
    const places = this.#places.filter(({ seat }) => seats.includes(seat.id));
    return places.map((place) => this.#leave(place)).join(', and ');
  }

  #leave(place: Place): string {
    const person = place.person as Person;
    this.#gone.push(person);
    place.person = undefined;
    return `${person.name} leaves ${place.seat.id}`;
  }

  #empty(): Place[] {
    return this.#random.shuffled(this.#places.filter(({ person }) => !person));
  }

  #newPerson(): Person {
    const index = this.#count++;
    const name = `${NAMES[index % NAMES.length]}${index < NAMES.length ? '' : index}`;
    return { id: `m${index + 1}`, name, look: index % LOOKS, awaySince: null };
  }
}
