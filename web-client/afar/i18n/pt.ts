import type { afarMessages as english } from './en.ts';

export const afarMessages: typeof english = {
  title: 'Convidar à distância',
  hint: 'Envie este link a quem não está nesta rede. Quem o tiver pode entrar.',
  link: 'Link da sala',
  copy: 'Copiar o link',
  copied: 'Link copiado.',
  copyYourself: 'Este navegador não o copiou. Selecione o link e copie-o.',
  share: 'Compartilhar',
};
