/** The text that `lantern wumpus` prints, for each variant. */
import type { DangerKind, VariantName } from '../../../shared/games/wumpus/view.ts';

export interface VariantTexts {
  readonly instructions: readonly string[];
  readonly ammunition: string;
  /** Names of the hazards that can all move to other rooms at once. */
  readonly names: Partial<Record<DangerKind, string>>;
  readonly warnings: Partial<Record<DangerKind, string>>;
  readonly bumped: string;
  readonly caught: string;
  readonly pit: string;
  readonly seized: string;
  readonly robbed?: string;
  readonly missed: string;
  readonly selfHit: string;
  readonly quarryMoved?: string;
  readonly hit: string;
  readonly empty: string;
}

const ONE_CAVE: Readonly<Record<Exclude<VariantName, 'descent'>, VariantTexts>> = {
  classic: {
    instructions: [
      'HUNT THE WUMPUS',
      'A wumpus sleeps somewhere in this cave. Every room has three tunnels, and you can sense what is one tunnel away.',
      'Bottomless pits end the hunt. Bats carry you off and drop you anywhere.',
      'A crooked arrow flies through up to five rooms. Aim where there is no tunnel and it strays, perhaps back to you.',
      'A miss or a bump wakes the wumpus. It may move next door, and it eats whoever it finds.',
    ],
    ammunition: 'Arrows',
    names: {},
    warnings: { quarry: 'You smell a wumpus.', pit: 'You feel a cold draft.', bats: 'You hear bats nearby.' },
    bumped: 'You trip over something large, warm and snoring. The wumpus!',
    caught: 'The wumpus finds you, and has an early supper.',
    pit: 'The floor is not there. You will be falling for some time.',
    seized: 'Bats lift you by the collar and flap away.',
    missed: 'The arrow clatters on bare rock. Somewhere, the wumpus stirs.',
    selfHit: 'Your own arrow comes round the corner. Ouch.',
    hit: 'A roar, a thud, and silence. You got the wumpus!',
    empty: 'Your quiver is empty.',
  },
  castle: {
    instructions: [
      'THE WUMPUS OF THE CASTLE',
      'A wumpus has moved into this castle. Every room has three passages, and you can sense what is next door.',
      'Acid pits end the hunt, and so does walking in on the wumpus. Giant bats carry you off, and then roost elsewhere.',
      'An arrow only reaches the next room. A miss may send the wumpus next door, and you will hear if it does.',
    ],
    ammunition: 'Arrows',
    names: { bats: 'the giant bats' },
    warnings: {
      quarry: 'A dreadful stench creeps under a door.',
      bats: 'You hear the beat of great wings.',
      pit: 'You hear bubbling acid.',
    },
    bumped: 'You open the door on the wumpus, who is wide awake.',
    caught: 'The wumpus finds you, and dines in style.',
    pit: 'You step into an acid pit. Only your buckles are left.',
    seized: 'Giant bats sweep you up to the rafters.',
    missed: 'The arrow sticks in a tapestry.',
    selfHit: 'Your own arrow finds you.',
    quarryMoved: 'Heavy feet shake the flagstones. The wumpus has moved!',
    hit: 'The bellow rattles every window. You got the wumpus!',
    empty: 'Your quiver is empty.',
  },
  superhack: {
    instructions: [
      'HUNT THE SUPERHACK',
      'A legendary hacker hides on the ninth floor of the lab, and you have brought cream pies. You can sense what is next door.',
      'Starlets make you forget the hunt. Security droids march you off somewhere. Hungry lusers eat a pie whenever you walk in.',
      'A pie flies through up to five rooms. Aim where there is no corridor and it strays, perhaps back to you.',
      'A miss or a bump rouses the superhack. He may move next door, and he flames whoever he finds.',
      'Take too long, and the others start changing rooms too.',
    ],
    ammunition: 'Pies',
    names: { pit: 'the starlets', bats: 'the droids', lusers: 'the lusers' },
    warnings: {
      quarry: 'You smell a superhack, and last week’s pizza.',
      pit: 'You catch a trace of perfume.',
      bats: 'You hear droids nearby.',
      lusers: 'You hear lusers nearby, asking about lunch.',
    },
    bumped: 'You knock over a tower of manuals. Behind it sits the superhack!',
    caught: 'The superhack flames you, in forty pages, with footnotes.',
    pit: 'A starlet offers you a part in her next film. What hunt?',
    seized: 'A droid does not like the look of your badge, and marches you off.',
    robbed: 'Lusers! They eat one of your pies, and ask if there is more.',
    missed: 'The pie slides down a whiteboard. Somewhere, the typing stops.',
    selfHit: 'Splat. That was your own pie.',
    hit: 'Splat! You got the superhack, right between the glasses!',
    empty: 'You are out of pies.',
  },
};

export const CAVE_NAMES = ['the Mossy Grotto', 'the Frozen Lake', 'the Furnace'];

const descent: VariantTexts = {
  ...ONE_CAVE.classic,
  instructions: [
    'THE DESCENT',
    'Three caves lie one below another, each with a wumpus. Shoot it, and you go down. You can sense what is one tunnel away.',
    'Every turn burns a unit of lantern oil, and one store must last. You can see where more oil and arrows lie.',
    'Bats carry you off. If you fall into a pit or are knocked down, you crawl to safety, which costs oil.',
    'A crooked arrow flies through up to two rooms. The last wumpus roams, and you hear which room it leaves.',
  ],
  caught: 'The wumpus knocks you flat.',
  pit: 'The floor is not there. You land on a ledge, a long way down.',
};

export const TEXTS: Readonly<Record<VariantName, VariantTexts>> = { ...ONE_CAVE, descent };
