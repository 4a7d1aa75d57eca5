import { formatCount } from '../../puzzle/wording.js';

/** Shows how many programs have run, on standard error if that is a terminal. */
export class ProgressLine {
  readonly #total: number;
  #done = 0;

  constructor(total: number) {
    this.#total = total;
  }

  advance(): void {
    this.#done++;
    this.#show();
  }

  /** Passes the rows through, and erases the progress line while each one is printed. */
  async *around<Row>(rows: AsyncIterable<Row>): AsyncGenerator<Row> {
    try {
      this.#show();
      for await (const row of rows) {
        replaceLine('');
        yield row;
        this.#show();
      }
    } finally {
      replaceLine('');
    }
  }

  #show(): void {
    replaceLine(`${formatCount(this.#done)} of ${formatCount(this.#total)} have run`);
  }
}

function replaceLine(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\x1b[K${text}\r`);
}
