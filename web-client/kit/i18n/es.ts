export const directions = { left: 'Izquierda', right: 'Derecha', up: 'Arriba', down: 'Abajo' };

export const seconds = (count: number): string => `${count} s`;
