import { download } from './kit/download.ts';

/** The decoder is large, so it is downloaded only once a file has been chosen. */
export async function textOfFile(file: Blob): Promise<string> {
  const [{ decodeText }, bytes] = await Promise.all([
    download(() => import('../shared/decode-text.ts')),
    file.arrayBuffer(),
  ]);
  return decodeText(new Uint8Array(bytes));
}
