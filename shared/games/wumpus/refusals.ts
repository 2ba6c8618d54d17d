import { refuser } from '../../refusal.ts';

export const refusals = {
  'no-room-numbered': ({ room, first, last }: { room: number; first: number; last: number }) =>
    `There is no room ${room}. The rooms go from ${first} to ${last}.`,
  'no-tunnel': ({ from, to, tunnels }: { from: number; to: number; tunnels: string }) =>
    `No tunnel leads from room ${from} to room ${to}. The ways on are ${tunnels}.`,
  'shot-empty': () => 'A shot needs at least one room to fly through.',
  'shot-too-long': ({ reach }: { reach: number }) =>
    reach === 1 ? 'A shot only reaches the next room.' : `A shot flies through ${reach} rooms at most.`,
  'shot-turns-back': ({ room, via }: { room: number; via: number }) =>
    `A shot cannot turn straight back, as in ${room}, ${via}, ${room}.`,
  'alone-cannot-wait': () => 'A lone hunter cannot wait: move or shoot.',
  fallen: () => 'You have fallen. You can still mark rooms and point at them.',
  'quiver-empty': () => 'The quiver is empty. Pick up an arrow first.',
  'nobody-to-haul': () => 'Nobody can be hauled out of that room.',
  'no-such-mark': () => 'Nothing of that kind lives in this cave.',
};

export const refuse = refuser(refusals);
