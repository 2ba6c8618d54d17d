export const directions = { left: 'Gauche', right: 'Droite', up: 'Haut', down: 'Bas' };

export const seconds = (count: number): string => `${count} s`;
