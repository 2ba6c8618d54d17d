/** The shapes of each theme's rooms. Their colours are in styles/. */
import type { RoomId } from '../../../../shared/games/wumpus/view.ts';
import { polar, type Theme } from '../map/layout.ts';

/** A hash from 0 up to 1, so that every client draws the same outline. */
export function roughness(room: RoomId, corner: number): number {
  return (((room + 3) * (corner + 5) * 7919 + corner * corner * 31) % 97) / 97;
}

/** `side` is the path command that joins two corners, without its end point. */
function polygon(corners: number, radiusAt: (corner: number) => number, side = 'l'): string {
  const points = Array.from({ length: corners }, (_, corner) => polar(radiusAt(corner), (corner + 0.5) / corners));
  const steps = [...points, ...points.slice(0, 1)].map(
    ({ x, y }, index) => `${x - (points[index - 1]?.x ?? 0)} ${y - (points[index - 1]?.y ?? 0)}`,
  );
  return `m${steps.join(side)}z`;
}

/** A room's shapes are relative path data from its centre, so that many rooms can be joined in one path. */
interface RoomStyle {
  outline(room: RoomId): string;
  /** One tile of the floor, 24 units square. */
  readonly floor: string;
  /** Decorations along the walls. */
  readonly furniture: readonly string[];
}

export const ROOM_STYLES: Readonly<Record<Theme, RoomStyle>> = {
  classic: {
    outline: (room) => polygon(13, (corner) => 34 + 10 * roughness(room, corner)),
    floor: 'M3 5l3 1M15 3l2 3 3 0M8 16l3-2 2 1M19 19l2 1',
    furniture: ['m-35 14l5-17 4 13 3-7 4 19z', 'm20 24l4-13 3 6 3-14 5 14z'],
  },
  castle: {
    outline: () => polygon(8, () => 41),
    floor: 'M0 1h24M0 13h24M6 1v12M18 13v12',
    furniture: ['m-28-7q7 8 0 12q-7-4 0-12z', 'm28-7q7 8 0 12q-7-4 0-12z'],
  },
  superhack: {
    outline: () => 'm-29-35h58l7 7v56l-7 7h-58l-7-7v-56z',
    floor: 'M0 0h24M0 12h24M0 0v24M12 0v24',
    furniture: ['m-32-10h7v5h-7z', 'm-32-2h7v5h-7z', 'm-32 6h7v5h-7z', 'm25-8h7v16h-7z'],
  },
  grotto: {
    outline: (room) => polygon(9, (corner) => 35 + 4 * roughness(room, corner), 'a17 17 0 0 1 '),
    floor: 'M3 8l1-4M5 8l3-3M15 20l-1-4M17 20l2-4M18 7h.1M7 17h.1',
    furniture: ['m-36 6a8 7 0 0 1 16 0h-6v8h-4v-8z', 'm22 12a6 6 0 0 1 12 0h-4v7h-4v-7z'],
  },
  lake: {
    outline: (room) => polygon(12, (corner) => (corner % 2 === 0 ? 45 : 34 + 5 * roughness(room, corner))),
    floor: 'M0 6l9 4 6-7 9 3M9 10l2 9 8 5M11 19l-8 3',
    furniture: ['m-30 16l-4-14 5-9 5 9-1 14z', 'm24 17l0-11 6-8 3 9-4 10z'],
  },
  furnace: {
    outline: (room) => polygon(6, (corner) => 42 + 4 * roughness(room, corner)),
    floor: 'M0 12h4l4-7h8l4 7h4M4 12l4 7h8l4-7M12 0v5M12 19v5',
    furniture: ['m-36-2l8 3 2 8 7 4-9-2-2-8z', 'm36 0l-9 4-1 7-6 6 8-4 1-8z'],
  },
};
