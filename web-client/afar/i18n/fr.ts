import type { afarMessages as english } from './en.ts';

export const afarMessages: typeof english = {
  title: 'Inviter à distance',
  hint: 'Envoie ce lien aux amis qui ne sont pas sur ce réseau. Quiconque l’a peut entrer.',
  link: 'Lien du salon',
  copy: 'Copier le lien',
  copied: 'Le lien est copié.',
  copyYourself: 'Ce navigateur ne l’a pas copié. Sélectionne le lien et copie-le toi-même.',
  share: 'Partager',
};
