import type { afarMessages as english } from './en.ts';

export const afarMessages: typeof english = {
  title: 'Convida a distància',
  hint: 'Envia aquest enllaç a qui no sigui en aquesta xarxa. Tothom qui el tingui pot entrar.',
  link: 'Enllaç a la sala',
  copy: 'Copia l’enllaç',
  copied: 'S’ha copiat l’enllaç.',
  copyYourself: 'Aquest navegador no l’ha copiat. Selecciona l’enllaç i copia’l tu.',
  share: 'Comparteix',
};
