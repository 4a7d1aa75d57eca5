import { emitKeypressEvents, type Key } from 'node:readline';

// Escape codes that switch to the alternate screen, with no cursor and no line wrapping, and back
// again.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const HOME = '\x1b[H';
const CLEAR_LINE = '\x1b[2K';
const CLEAR_BELOW = '\x1b[J';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface Screen {
  readonly columns: number;
  readonly rows: number;
  readonly hasColor: boolean;
}

/** Takes over the terminal until `restore` is called or the process exits. */
export class Terminal {
  readonly restore: () => void;
  #shown = '';

  /** @param onKey Gets a key's name or character, and "quit" for Ctrl-C or a signal. */
  constructor(onKey: (key: string) => void) {
    const { stdin, stdout } = process;
    const quit = (): void => onKey('quit');
    const press = (text: string | undefined, key: Key): void =>
      onKey(key.ctrl && key.name === 'c' ? 'quit' : (key.name ?? text ?? ''));
    const redraw = (): void => {
      this.#shown = '';
    };

    this.restore = (): void => {
      process.off('exit', this.restore);
      for (const signal of SIGNALS) process.off(signal, quit);
      if (stdin.isTTY) stdin.off('keypress', press).setRawMode(false).pause();
      stdout.off('resize', redraw).write(LEAVE);
    };

    process.on('exit', this.restore);
    for (const signal of SIGNALS) process.on(signal, quit);
    if (stdin.isTTY) {
      emitKeypressEvents(stdin);
      stdin.setRawMode(true).on('keypress', press);
    }
    stdout.on('resize', redraw).write(ENTER);
  }

  get screen(): Screen {
    const { columns, rows } = process.stdout;
    // A terminal that was never given a size reports 0.
    return { columns: columns || 80, rows: rows || 24, hasColor: process.stdout.hasColors(256) };
  }

  show(lines: string[]): void {
    const frame = lines.map((line) => CLEAR_LINE + line).join('\r\n');
    if (frame === this.#shown) return;
    this.#shown = frame;
    const rest = lines.length < this.screen.rows ? `\r\n${CLEAR_BELOW}` : '';
    process.stdout.write(HOME + frame + rest);
  }
}
