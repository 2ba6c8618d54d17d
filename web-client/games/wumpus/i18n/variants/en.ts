/** The messages that differ between variants. */
import type { DangerKind, Result, RoomId, VariantName } from '../../../../../shared/games/wumpus/view.ts';

type EventMessage = (name: string, room: RoomId) => string;

export interface KindMessages {
  readonly name: string;
  /** What a hunter senses in an adjacent room. */
  readonly warning: string;
  /** What happens to a hunter who meets it. */
  readonly threat: string;
  readonly shifted: string;
}

export interface VariantMessages {
  readonly rules: readonly [string, string, string];
  readonly kinds: Readonly<Partial<Record<DangerKind, KindMessages>>>;
  readonly calm: string;
  readonly shoot: string;
  ammunition(count: number): string;
  readonly seized: EventMessage;
  readonly bumped: EventMessage;
  readonly fell: Readonly<Record<'quarry' | 'pit' | 'shot', EventMessage>>;
  shot(name: string, rooms: string): string;
  readonly hit: string;
  readonly woke: string;
  readonly headlines: Readonly<Record<Result, string>>;
  won(room: RoomId, round: number): string;
  lost(room: RoomId): string;
}

const wumpus: KindMessages = {
  name: 'Wumpus',
  warning: 'Something smells dreadful.',
  threat: 'A bump or a missed shot wakes it. It may move, and it eats whoever is in its room.',
  shifted: 'The wumpus lumbers into another room.',
};

const classic: VariantMessages = {
  rules: [
    'A wumpus sleeps somewhere in the dark. Shoot it, and you all win.',
    'You sense the wumpus, pits and bats from one room away, but not which way they lie.',
    'A crooked arrow flies through up to five rooms. You share one quiver, and a miss wakes the beast.',
  ],
  kinds: {
    quarry: wumpus,
    pit: {
      name: 'Pit',
      warning: 'A cold draft blows.',
      threat: 'It has no bottom. Step in, and you are out.',
      shifted: 'The pits have moved.',
    },
    bats: {
      name: 'Bats',
      warning: 'Bats are squeaking.',
      threat: 'They carry you off and drop you anywhere.',
      shifted: 'The bats have found new roosts.',
    },
  },
  calm: 'All is still.',
  shoot: 'Shoot',
  ammunition: (count) => (count === 1 ? '1 arrow' : `${count} arrows`),
  seized: (name, room) => `Bats snatch ${name} from room ${room}!`,
  bumped: (name, room) => `${name} walks into the wumpus in room ${room}!`,
  fell: {
    quarry: (name, room) => `The wumpus gobbles up ${name} in room ${room}.`,
    pit: (name, room) => `${name} tumbles down the pit in room ${room}.`,
    shot: (name, room) => `The arrow hits ${name} in room ${room}. Oops.`,
  },
  shot: (name, rooms) => `${name} shoots an arrow: ${rooms}.`,
  hit: 'It hits the wumpus!',
  woke: 'The wumpus wakes. It may have moved.',
  headlines: {
    won: 'You got the wumpus!',
    'no-hunters': 'No hunter is left',
    'no-arrows': 'The quiver is empty',
    'no-light': 'The lanterns burn out',
  },
  won: (room, round) => `The arrow found it in room ${room}, in round ${round}.`,
  lost: (room) => `The wumpus settles down again in room ${room}.`,
};

const castle: VariantMessages = {
  ...classic,
  rules: [
    'A wumpus has taken the castle. Shoot it, and you all win. Walk in on it, and you are supper.',
    'You sense the wumpus, acid and giant bats from one room away, but not which way they lie.',
    'An arrow only reaches the next room. You share one quiver, and a miss wakes the beast.',
  ],
  kinds: {
    quarry: {
      ...wumpus,
      warning: 'A stench fills the hall.',
      threat: 'It eats whoever is in its room. A missed shot may move it.',
    },
    bats: {
      name: 'Giant bat',
      warning: 'Great wings are beating.',
      threat: 'It drops you anywhere, and all the bats move.',
      shifted: 'The giant bats flap off to new rafters.',
    },
    pit: {
      name: 'Acid pit',
      warning: 'Acid is bubbling.',
      threat: 'Step in, and you are out.',
      shifted: 'The acid has seeped into other rooms.',
    },
  },
  calm: 'The halls are silent.',
  seized: (name, room) => `A giant bat plucks ${name} from room ${room}!`,
  fell: { ...classic.fell, pit: (name, room) => `${name} slips into the acid in room ${room}. Fizz.` },
  lost: (room) => `The wumpus keeps its castle, and dozes off in room ${room}.`,
};

const superhack: VariantMessages = {
  rules: [
    'A legendary hacker hides on the ninth floor. Land a cream pie on him, and you all win.',
    'You sense him, starlets, droids and lusers from one room away, but not which way they lie.',
    'A pie sails through up to five rooms. You share one tray of them, and a miss rouses him.',
  ],
  kinds: {
    quarry: {
      name: 'Superhack',
      warning: 'It smells of old pizza.',
      threat: 'A bump or a missed pie rouses him. He may move, and he flames whoever is in his room.',
      shifted: 'The superhack moves to another terminal.',
    },
    pit: {
      name: 'Starlet',
      warning: 'Perfume hangs in the air.',
      threat: 'You queue for an autograph and forget the hunt.',
      shifted: 'The starlets have swept off to other rooms.',
    },
    bats: {
      name: 'Droid',
      warning: 'Droids are whirring.',
      threat: 'It marches you off to any other room.',
      shifted: 'The droids have taken up new posts.',
    },
    lusers: {
      name: 'Lusers',
      warning: 'Lusers’ tummies rumble.',
      threat: 'They eat a pie each time someone comes in.',
      shifted: 'The lusers have wandered to other rooms.',
    },
  },
  calm: 'Only the fans hum.',
  shoot: 'Throw',
  ammunition: (count) => (count === 1 ? '1 pie' : `${count} pies`),
  seized: (name, room) => `No badge! A droid marches ${name} out of room ${room}.`,
  bumped: (name, room) => `${name} trips over the superhack in room ${room}!`,
  fell: {
    quarry: (name, room) => `The superhack flames ${name} in room ${room}, all in capitals.`,
    pit: (name, room) => `${name} meets a starlet in room ${room} and forgets the hunt.`,
    shot: (name, room) => `${name} gets the pie in room ${room} and goes home to wash.`,
  },
  shot: (name, rooms) => `${name} throws a pie: ${rooms}.`,
  hit: 'Splat! Right on the superhack!',
  woke: 'The superhack looks up. He may have moved.',
  headlines: {
    won: 'You pied the superhack!',
    'no-hunters': 'No hunter is left',
    'no-arrows': 'Out of pies',
    'no-light': 'The lab closes for the night',
  },
  won: (room, round) => `The pie found him in room ${room}, in round ${round}.`,
  lost: (room) => `The superhack types on in room ${room}.`,
};

const descent: VariantMessages = {
  ...classic,
  rules: [
    'Shoot the wumpus of each cave to go down to the next. One store of oil must last for all three, and each round burns some.',
    'Each hunter senses only some dangers, from one room away. Haul out a fallen teammate from next door.',
    'An arrow flies through up to two rooms. The last wumpus roams, and takes two arrows in one round, unless you hunt alone.',
  ],
  kinds: {
    ...classic.kinds,
    quarry: { ...wumpus, threat: 'It knocks down whoever is in its room. A bump or a missed shot may move it.' },
    pit: {
      ...(classic.kinds.pit as KindMessages),
      threat: 'Step in, and you are stuck until you are hauled out or climb out.',
    },
  },
  fell: { ...classic.fell, quarry: (name, room) => `The wumpus flattens ${name} in room ${room}.` },
  headlines: { ...classic.headlines, won: 'You got all three!', 'no-light': 'The oil has run out' },
};

export const variants: Readonly<Record<VariantName, VariantMessages>> = { classic, castle, superhack, descent };
