/** What a first hunt teaches, most urgent first. A lesson applies only while the thing that it is about is on screen. */
import type { Choice, HunterView, WumpusView } from '../../../../shared/games/wumpus/view.ts';
import { messages } from '../i18n/messages.ts';
import { suspectsOf } from '../state/suspects.ts';

export interface Lesson {
  readonly id: Exclude<keyof typeof messages.tips.lessons, 'located'>;
  /** The text to show, or nothing if the lesson does not apply now. */
  say(view: WumpusView, me: HunterView): string | false | undefined;
  /**
   * What shows that it has been learnt, besides dismissing it: a choice of this type; `reading`, which is any choice made with
   * it on screen; or `waiting`, for a lesson that is shown while there is no choice to make.
   */
  readonly learntBy: Choice['type'] | 'reading' | 'waiting';
}

const words = (): typeof messages.tips.lessons => messages.tips.lessons;

export const LESSONS: readonly Lesson[] = [
  {
    id: 'down',
    learntBy: 'waiting',
    say: ({ descent }, me) => descent && !me.alive && words().down(descent.costs.haul, descent.costs.climb),
  },
  { id: 'move', learntBy: 'move', say: (_, me) => me.alive && !me.choice && words().move(me.room) },
  {
    id: 'haul',
    learntBy: 'reading',
    say: ({ descent, hunters }, me) =>
      descent && me.alive && hunters.some(({ alive }) => !alive) && words().haul(descent.costs.haul),
  },
  {
    id: 'volley',
    learntBy: 'reading',
    say: ({ descent }, me) => me.alive && descent?.hitsNeeded === 2 && words().volley,
  },
  { id: 'tracks', learntBy: 'reading', say: ({ descent }) => !!descent?.tracks && words().tracks(descent.tracks) },
  {
    id: 'senses',
    learntBy: 'reading',
    say: ({ notes, kinds }, { alive, senses = kinds }) =>
      alive && senses.length < kinds.length && notes.some(({ stale }) => stale.length > 0) && words().senses,
  },
  {
    id: 'warning',
    learntBy: 'reading',
    say(view, me) {
      const note = view.notes.find(({ room }) => me.alive && room === me.room);
      const kind = note?.warnings
        ?.filter((warning) => warning !== 'quarry')
        .find((hazard) => !note.stale.includes(hazard));
      if (!kind) return false;
      const name = messages.variants[view.variant].kinds[kind]?.name ?? kind;
      const rooms = suspectsOf(view, me.room, kind);
      const [first] = rooms;
      return first !== undefined && (rooms.length === 1 ? words().located(name, first) : words().warning(name, rooms));
    },
  },
  {
    id: 'aim',
    learntBy: 'shoot',
    say({ variant, notes, arrows }, me) {
      const note = notes.findLast(({ warnings, stale }) => warnings?.includes('quarry') && !stale.includes('quarry'));
      const name = messages.variants[variant].kinds.quarry?.name ?? '';
      return me.alive && arrows > 0 && note && words().aim(name, note.room);
    },
  },
  {
    id: 'together',
    learntBy: 'waiting',
    say: ({ hunters }, me) =>
      !!me.choice &&
      hunters.some(({ alive, away, bot, choice }) => alive && !away && !bot && !choice) &&
      words().together,
  },
  {
    id: 'oil',
    learntBy: 'reading',
    say: ({ descent, round }) => descent && round > 1 && descent.loot.length > 0 && words().oil,
  },
  { id: 'hint', learntBy: 'reading', say: ({ odds, round }, me) => me.alive && !!odds && round > 2 && words().hint },
];
