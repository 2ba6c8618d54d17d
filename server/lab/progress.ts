const WIDTH = 30;

/** A progress bar on standard error. If that is not a terminal, it prints a line for every 10%. */
export class Progress {
  readonly #label: string;
  readonly #total: number;
  #done: number;

  constructor(label: string, done: number, total: number) {
    this.#label = label;
    this.#done = done;
    this.#total = total;
    if (process.stderr.isTTY && total > 0) this.#draw();
  }

  advance(): void {
    const tenth = (): number => Math.floor((10 * this.#done) / this.#total);
    const before = tenth();
    this.#done++;
    if (process.stderr.isTTY || tenth() > before) this.#draw();
  }

  print(line: string): void {
    console.error(process.stderr.isTTY ? `\n${line}` : line);
  }

  #draw(): void {
    const filled = Math.floor((WIDTH * this.#done) / this.#total);
    const bar = `${this.#label.padEnd(8)} [${'#'.repeat(filled).padEnd(WIDTH, '.')}] ${this.#done}/${this.#total}`;
    const { isTTY } = process.stderr;
    process.stderr.write(`${isTTY ? '\r' : ''}${bar}${isTTY && this.#done < this.#total ? '' : '\n'}`);
  }
}
