import { pino, type Logger } from 'pino';
import { stopWaitingForTerminal } from '../node-quirks.js';

/** About 15,000 lines. */
const MAX_UNREAD_BYTES = 4 * 1024 * 1024;

/** How long an ending process waits for its last lines to be read. */
const FLUSH_MS = 1000;

/** Logs to standard output. When nothing reads it, lines are dropped, and counted once it is read. */
export async function openLog(level: string): Promise<Logger> {
  const { stdout } = process;
  const format = stdout.isTTY ? await forTerminal() : (line: string): string => line;
  let droppedLines = 0;

  function write(line: string): void {
    if (stdout.writableLength > MAX_UNREAD_BYTES) {
      droppedLines++;
      return;
    }
    // The lines of one turn of the event loop leave in one system call.
    if (!stdout.writableCorked) {
      stdout.cork();
      setImmediate(() => stdout.uncork());
    }
    stdout.write(format(line));
  }

  const log = pino({ level }, { write });
  stdout.on('drain', () => {
    if (droppedLines > 0) log.warn({ droppedLines }, 'the log was not read in time');
    droppedLines = 0;
  });
  // A reader that has gone is no reason to stop serving.
  stdout.on('error', () => undefined);
  return log;
}

/** Unread lines would keep the process alive for ever. */
export function exitEvenIfLogIsUnread(): void {
  setTimeout(() => process.exit(), FLUSH_MS).unref();
}

async function forTerminal(): Promise<(line: string) => string> {
  stopWaitingForTerminal();
  const { prettyFactory } = await import('pino-pretty');
  return prettyFactory({ singleLine: true, ignore: 'pid,hostname' });
}
