/** The lessons of a first hunt. Each must fit in three lines on a phone. */
import type { RoomId } from '../../../../../shared/games/wumpus/view.ts';

const any = new Intl.ListFormat('en', { type: 'disjunction' });

export const tips = {
  dismiss: 'OK',
  lessons: {
    move: (room: RoomId): string => `You are in room ${room}. Pick a room with a dotted ring to walk there.`,
    together: 'The round is played once everyone has chosen. Coloured arrows show their plans.',
    warning: (kind: string, rooms: readonly RoomId[]): string =>
      `A warning! ${kind}: in room ${any.format(rooms.map(String))}. The sign does not say which.`,
    located: (kind: string, room: RoomId): string =>
      `A warning! ${kind}: in room ${room}, since the other two are clear.`,
    aim: (quarry: string, room: RoomId): string =>
      `${quarry}: next door to room ${room}! Work out where, then use Aim.`,
    hint: 'Not sure where to step? Hint shows the odds in every room.',
    senses: 'You do not sense everything. A “?” on a room means it needs a teammate’s sense.',
    oil: 'Each round burns one oil, and it must last three caves. Walk onto flasks and arrows.',
    haul: (oil: number): string => `A teammate is down! Stand next door and pick their room to haul, for ${oil} oil.`,
    down: (haul: number, climb: number): string =>
      `You are not out. A haul costs ${haul} oil, and climbing out alone costs ${climb}.`,
    volley: 'This wumpus needs two arrows in one round. Agree on a room, and shoot together.',
    tracks: (room: RoomId): string => `It has just left room ${room}, so it is behind one of the three paw prints.`,
  },
};
