import type { SeatId } from '../../../../shared/game.ts';
import { refusals } from '../../../../shared/games/wumpus/refusals.ts';
import type { RoomId } from '../../../../shared/games/wumpus/view.ts';
import { descent } from './descent/en.ts';
import { tips } from './tips/en.ts';
import { variants } from './variants/en.ts';

const all = new Intl.ListFormat('en', { type: 'conjunction' });
const any = new Intl.ListFormat('en', { type: 'disjunction' });

export const messages = {
  rankedBy: 'Winners by fewest rounds, the others by rooms explored',
  blurb: 'One dark cave, one quiver. Find the beast together.',
  brief: {
    goal: 'Find the quarry by the warnings next door, and shoot it. You all win or lose together.',
    keys: 'Click a room, or type its number, to move. S takes aim.',
    touch: 'Tap a room to move. Tap Aim to shoot.',
  },
  seat: (seat: SeatId): string => `Hunter ${seat.replace('player', '')}`,
  bots: { tracker: 'Tracker', planner: 'Planner', selfish: 'Loner' },
  options: {
    variant: {
      label: 'Hunt',
      values: { classic: 'Classic cave', castle: 'Castle', superhack: 'Superhack', descent: 'Descent' },
    },
    rooms: { label: 'Rooms' },
    hints: { label: 'Allow the hint' },
    deadline: { label: 'Seconds to choose' },
    sameCave: { label: 'Same cave as last time' },
  },
  refusals,
  variants,
  descent,
  tips,
  feats: {
    'long-shot': { title: 'Long shot', detail: (rooms: number): string => `A hit from ${rooms} rooms away` },
    'bold-step': { title: 'Leap of faith', detail: (risk: number): string => `Stepped into a ${risk}% risk` },
    haul: { title: 'Helping hand', detail: (oil: number): string => `Hauled a teammate out, with ${oil} oil left` },
    'last-drop': { title: 'The last drop', detail: (oil: number): string => `Came through with ${oil} oil left` },
  },
  cutShort: { headline: 'Time ran out', detail: 'The hunt was not finished.' },
  rematches: { fresh: 'New cave', same: 'Same cave again' },

  map: 'The map',
  zoom: { in: 'Zoom in', out: 'Zoom out', all: 'See it all' },
  round: (round: number): string => `Round ${round}`,
  seconds: (seconds: number): string => `${seconds} s`,
  you: 'You',
  team: 'Hunters',
  route: (rooms: readonly RoomId[]): string => rooms.join(' → '),
  percent: (chance: number): string => `${chance}%`,
  youAreIn: (room: RoomId): string => `You are in room ${room}`,
  doing: {
    choosing: 'choosing…',
    wait: 'waits',
    away: 'away',
    fallen: 'out',
    move: (room: RoomId): string => `to ${room}`,
  },

  tools: { move: 'Move', aim: 'Aim', mark: 'Mark', point: 'Point', wait: 'Wait', hint: 'Hint', undo: 'Undo' },
  keyCaps: { move: 'Esc', aim: 'S', mark: 'M', point: 'P', wait: 'W', hint: 'H', undo: '⌫', shoot: 'Enter' },
  safe: 'Safe',
  wipe: 'Wipe',

  prompts: {
    move: (rooms: readonly RoomId[]): string => `Pick room ${any.format(rooms.map(String))} to move, or take aim.`,
    aimNextDoor: 'Pick the room next door to aim at.',
    aim: (reach: number): string => `Pick up to ${reach} rooms in a row, starting next door.`,
    aimed: (route: string): string => `Aiming at ${route}. Confirm when ready.`,
    stray: (from: RoomId, to: RoomId): string => `No way leads from ${from} to ${to}: the shot would stray.`,
    hitsYou: (room: RoomId): string => `Careful! It would hit you in room ${room}.`,
    hitsTeammate: (name: string, room: RoomId): string => `Careful! It would hit ${name} in room ${room}.`,
    mark: 'Choose a mark, then the rooms to put it on.',
    point: 'Pick a room to point it out to everyone.',
    fallen: 'You are out, but can still point and mark.',
    watching: 'You are watching. Pick a room to point at it.',
    waitingFor: (names: readonly string[]): string =>
      names.length > 2
        ? `Waiting for ${names.length} hunters. You can still change.`
        : `Waiting for ${all.format(names)}. You can still change.`,
    playing: 'Hold your breath…',
    typed: (digits: string): string => `Room ${digits}: press Enter.`,
  },

  room: {
    name: (room: RoomId): string => `Room ${room}`,
    dark: 'Unexplored.',
    ways: (rooms: readonly RoomId[]): string => `Leads to ${all.format(rooms.map(String))}.`,
    pointed: (name: string, room: RoomId): string => `${name} points at room ${room}.`,
    nextDoor: 'Next door.',
    hunters: (names: readonly string[]): string => `Here: ${all.format(names)}.`,
    holds: (kind: string): string => `Found: ${kind}.`,
    stale: (kind: string): string => `Out of date: ${kind}.`,
    marked: (mark: string): string => `Marked: ${mark}.`,
    odds: (kind: string, chance: number): string => `${kind}: ${chance}%.`,
  },

  log: {
    title: 'The story so far',
    joined: (name: string, room: RoomId): string => `${name} sets out from room ${room}.`,
    left: (name: string): string => `${name} leaves the hunt.`,
    moved: (name: string, room: RoomId): string => `${name} goes to room ${room}.`,
    dropped: (name: string, room: RoomId): string => `${name} lands in room ${room}.`,
    robbed: (name: string, room: RoomId): string => `Lusers mob ${name} in room ${room} and eat a pie.`,
    sensed: (room: RoomId): string => `Room ${room}:`,
    missed: 'It misses.',
    stayed: 'The wumpus growls, but stays where it is.',
  },

  help: {
    title: 'How to play',
    close: 'Got it',
    together:
      'Each round, everyone moves, shoots or waits. Shots fly first, and can hit a friend. What one of you senses, the map shows to all.',
    legend: 'Legend',
    warning: 'Sensed here: it is next door',
    stale: 'Out of date: it may have moved',
    staleAbsence: 'Not sensed then, but may be near now',
    mark: 'A hunter’s guess',
    keys: [
      ['0–9', 'Type a room’s number'],
      ['←↑↓→', 'Go from room to room (or Tab)'],
      ['Enter', 'Pick the room; again to shoot'],
      ['M', 'Mark; again for the next mark'],
    ],
  },
};
