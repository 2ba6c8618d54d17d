import type { afarMessages as english } from './en.ts';

export const afarMessages: typeof english = {
  title: 'Позвать издалека',
  hint: 'Отправь эту ссылку друзьям, которые не в этой сети. Войти сможет любой, у кого она есть.',
  link: 'Ссылка на комнату',
  copy: 'Скопировать ссылку',
  copied: 'Ссылка скопирована.',
  copyYourself: 'Браузер не смог её скопировать. Выдели ссылку и скопируй вручную.',
  share: 'Поделиться',
};
