/** Downloads `text` as a file such as `hangman-2026-01-31.csv`. The day is the device's own. */
export function saveFile(text: string, type: string, stem: string, date: Date, extension: string): void {
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, '0'));
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: `${stem}-${day.join('-')}${extension}` }).click();
  URL.revokeObjectURL(href);
}

/** The words of a name, joined by hyphens, so that every system takes it as a file's name. */
export function fileStem(name: string): string {
  return name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? '';
}
