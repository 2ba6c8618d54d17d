/** A key's lower-case letter. On a layout without Latin letters, such as Russian, it goes by the key's place. */
export function letterOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  return (/^\P{ASCII}$/u.test(key) ? code.replace(/^Key/, '') : key).toLowerCase();
}
