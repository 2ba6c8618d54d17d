export const directions = { left: 'Left', right: 'Right', up: 'Up', down: 'Down' };

export const seconds = (count: number): string => `${count} s`;
