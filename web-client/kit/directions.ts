export type Direction = 'up' | 'left' | 'down' | 'right';

/** In the order of a set of keys, as in WASD. */
export const DIRECTIONS: readonly Direction[] = ['up', 'left', 'down', 'right'];
