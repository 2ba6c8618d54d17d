import type { Level } from '../../../../shared/games/lemmings/view.ts';
import { formatMap } from '../../../../shared/games/lemmings/write-file.ts';
import { editorMessages } from '../i18n/messages.ts';

/** Uses a download link, because the File System Access API needs HTTPS. */
export function saveMap(level: Level): void {
  const link = document.createElement('a');
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(formatMap(level))}`;
  link.download = `${level.terms.name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? editorMessages.fileName}.txt`;
  link.click();
}
