import { createInterface } from 'node:readline';

export interface Terminal {
  say(...lines: string[]): void;
  /** The next line, trimmed. At the end of input the game ends instead. */
  ask(prompt: string): Promise<string>;
}

class EndOfInput extends Error {}

/** Runs a game that is played a line at a time, by a person or from a pipe. */
export async function inTerminal(play: (terminal: Terminal) => Promise<void>): Promise<void> {
  const { stdin: input, stdout } = process;
  const reader = createInterface({ input, output: input.isTTY ? stdout : undefined, crlfDelay: Infinity });
  const lines = reader[Symbol.asyncIterator]();
  const terminal: Terminal = {
    say: (...text) => void stdout.write(`${text.join('\n')}\n`),
    async ask(prompt) {
      reader.setPrompt(prompt);
      stdout.write(prompt);
      const { done, value } = await lines.next();
      // A terminal echoes the line's end, and a pipe does not.
      if (prompt && (done || !input.isTTY)) stdout.write('\n');
      if (done) throw new EndOfInput();
      return value.trim();
    },
  };
  try {
    await play(terminal);
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  } finally {
    reader.close();
  }
}
