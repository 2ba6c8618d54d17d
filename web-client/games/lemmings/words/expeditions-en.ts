export const expeditionWords = {};
