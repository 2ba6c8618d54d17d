import { writeSync } from 'node:fs';
import type { Socket } from 'node:net';

/** Node does not document a socket's descriptor. It is -1 on Windows, and the handle is gone once the socket is destroyed. */
type SocketWithHandle = Socket & { readonly _handle?: { readonly fd?: number } | null };

/**
 * `tcp.write`, without the native request object that Node makes for each write, even one that finishes at once. The descriptor
 * is non-blocking. Whatever the kernel does not take goes to the stream, which queues it or reports the error. docs/performance.md has the gain.
 * It is for plain TCP only, since it would bypass TLS.
 */
export function writeDirectly(tcp: SocketWithHandle, bytes: Buffer): void {
  const descriptor = tcp._handle?.fd ?? -1;
  const written = descriptor >= 0 && tcp.writableLength === 0 ? tryWrite(descriptor, bytes) : 0;
  if (written < bytes.length) tcp.write(bytes.subarray(written));
}

function tryWrite(descriptor: number, bytes: Buffer): number {
  try {
    return writeSync(descriptor, bytes);
  } catch {
    return 0;
  }
}
