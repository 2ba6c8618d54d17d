import { createInterface } from 'node:readline';

export interface Terminal {
  print(...lines: string[]): void;
  /** Reads the next line, trimmed. At the end of input it throws, and `inTerminal` returns normally. */
  ask(prompt: string): Promise<string>;
}

class EndOfInput extends Error {}

/** Runs a game that is played a line at a time, by a person or from a pipe. */
export async function inTerminal(play: (terminal: Terminal) => Promise<void>): Promise<void> {
  const { stdin: input, stdout } = process;
  const reader = createInterface({ input, output: input.isTTY ? stdout : undefined, crlfDelay: Infinity });
  const lines = reader[Symbol.asyncIterator]();
  const terminal: Terminal = {
    print: (...text) => void stdout.write(`${text.join('\n')}\n`),
    async ask(prompt) {
      reader.setPrompt(prompt);
      stdout.write(prompt);
      const { done, value } = await lines.next();
      // A terminal echoes the newline after the prompt. A pipe does not.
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
