import { writeSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { reasonOf } from '../operator-error.js';

/** Lines that nobody reads are dropped past this much. */
const MAX_BACKLOG_BYTES = 1_000_000;

/** Writes lines for as long as the stream takes them, and drops them while it does not. */
export function dropping(stream: Writable, resumed: (dropped: number) => void): { write: (line: string) => void } {
  let dropped = 0;
  stream.on('error', () => {});
  stream.on('drain', () => {
    const count = dropped;
    dropped = 0;
    if (count > 0) resumed(count);
  });
  return {
    write(line) {
      if (stream.writableLength < MAX_BACKLOG_BYTES) stream.write(line);
      else dropped += 1;
    },
  };
}

/** Node waits for a terminal to take each write, so Ctrl+S or a stalled SSH session would stop the bot. */
export function neverWaitForTerminal(): void {
  const handle: unknown =
    process.stdout.isTTY && process.platform !== 'win32' && Reflect.get(process.stdout, '_handle');
  if (handle instanceof Object && 'setBlocking' in handle && typeof handle.setBlocking === 'function') {
    handle.setBlocking(false);
  }
}

/**
 * Keeps a failure of standard output from crashing the process. If the output `matters`, a command that would have
 * succeeded fails with one sentence. A reader that has gone, as `head` does, is no failure.
 */
export function watchOutput(matters: () => boolean): void {
  let fault: Error | null = null;
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: Error) => (fault ??= error));
  process.on('exit', (status) => {
    const error = fault ?? process.stdout.errored;
    if (!error || status !== 0 || !matters() || ('code' in error && error.code === 'EPIPE')) return;
    process.exitCode = 1;
    try {
      writeSync(process.stderr.fd, `Cannot write the output: ${reasonOf(error)}.\n`);
    } catch {
      // Standard error may be on the same full disk. The exit status still tells.
    }
  });
}
