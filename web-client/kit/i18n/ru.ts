export const directions = { left: 'Влево', right: 'Вправо', up: 'Вверх', down: 'Вниз' };

export const seconds = (count: number): string => `${count} с`;
