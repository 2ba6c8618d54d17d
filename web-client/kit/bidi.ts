/** Wraps a name in Unicode isolate marks, so that a right-to-left name cannot reorder the sentence round it. */
export function bidiIsolate(name: string): string {
  return `\u2068${name}\u2069`;
}
