import { buffer } from 'node:stream/consumers';
import readWorkbook from 'read-excel-file/node';

// Reads a workbook from standard input, and prints its sheets as JSON. It is a process of its own because a small
// workbook can unpack to more than any machine holds, and a thread that runs out of memory can end the whole bot.

/** The limit on the heap does not count what is unpacked. */
const MOST_UNPACKED_BYTES = 48_000_000;

setInterval(() => process.memoryUsage().external > MOST_UNPACKED_BYTES && process.kill(process.pid), 5).unref();
const sheets = await readWorkbook(await buffer(process.stdin)).catch(() => null);
console.log(JSON.stringify(sheets));
