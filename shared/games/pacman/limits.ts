export const PACMAN_LIMITS = { mazeRows: 128, mazeCols: 128 } as const;
