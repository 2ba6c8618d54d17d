import type { RefusalWords } from '../../shared/refusal.ts';

/** Translates a refusal or an error by its code. Falls back on the English `message` if the catalogue lacks the code. */
export function refusalText(
  { code, details, message }: { readonly code: string; readonly details?: unknown; readonly message: string },
  catalogue: RefusalWords,
): string {
  return catalogue[code]?.(details as never) ?? message;
}
