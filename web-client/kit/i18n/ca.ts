export const directions = { left: 'Esquerra', right: 'Dreta', up: 'Amunt', down: 'Avall' };

export const seconds = (count: number): string => `${count} s`;
