import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';

/** The detector's name for each encoding that is read, and the decoder's. */
const LABELS: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
  cp1251: 'windows-1251',
};

/**
 * The text of a user's file in UTF-8, UTF-16 or a Windows code page, without its byte-order mark.
 * The detector is 700 KB gzipped, so a page imports this module only once a file has been chosen.
 */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(LABELS),
    compatNames: false,
    maxBytes: bytes.length + 1,
  });
  // `TextDecoder` takes no byte order from the mark, and in Node 20 reads Windows-1252 as Latin-1, which has no œ.
  return legacyHookDecode(bytes, LABELS[encoding ?? 'utf-8']);
}
