import { pino, type Logger } from 'pino';
import { stopWaitingForTerminal } from '../node-quirks.js';

/** The most log output that may wait for a reader. It is about 15,000 lines. */
const MAX_UNREAD_BYTES = 4 * 1024 * 1024;

/** How long an ending process waits for its last lines to be read. */
const FLUSH_MS = 1000;

/**
 * Logs to standard output. If nothing reads it, lines are dropped, and their number is logged when
 * reading resumes.
 */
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
  // The service keeps running if the log's reader closes the pipe.
  stdout.on('error', () => undefined);
  return log;
}

/** Exits after a short wait, because unread log lines would keep the process alive for ever. */
export function exitEvenIfLogIsUnread(): void {
  setTimeout(() => process.exit(), FLUSH_MS).unref();
}

async function forTerminal(): Promise<(line: string) => string> {
  stopWaitingForTerminal();
  const { prettyFactory } = await import('pino-pretty');
  return prettyFactory({ singleLine: true, ignore: 'pid,hostname' });
}
