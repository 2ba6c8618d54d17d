/** Commander takes neither `-nf` nor a flag with two values, so they are respelt before it sees them. */
export function respellPacmanFlags(words: readonly string[]): string[] {
  const respelt: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as string;
    if (word === '-f' || word === '--ghost') {
      respelt.push(`--ghost=${words.slice(index + 1, index + 3).join(' ')}`);
      index += 2;
    } else {
      respelt.push(word === '-nf' ? '--ghosts' : word);
    }
  }
  return respelt;
}
