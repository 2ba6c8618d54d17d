export const directions = { left: 'Esquerda', right: 'Direita', up: 'Cima', down: 'Baixo' };

export const seconds = (count: number): string => `${count} s`;
