/** For a name inside a sentence. The marks keep a right-to-left one from reordering the words around it. */
export function bidiIsolate(name: string): string {
  return `\u2068${name}\u2069`;
}
