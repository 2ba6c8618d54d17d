import type { afarMessages as english } from './en.ts';

export const afarMessages: typeof english = {
  title: 'Invitar a distancia',
  hint: 'Envía este enlace a quienes no estén en esta red. Cualquiera que lo tenga puede entrar.',
  link: 'Enlace a la sala',
  copy: 'Copiar el enlace',
  copied: 'Enlace copiado.',
  copyYourself: 'Este navegador no lo ha copiado. Selecciona el enlace y cópialo tú.',
  share: 'Compartir',
};
