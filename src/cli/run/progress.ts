import { formatCount } from '../../puzzle/wording.js';

/** A line on standard error that counts the programs that have run, where that is a terminal. */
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

  /** Makes way for each row, which may be printed on the same terminal. */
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
