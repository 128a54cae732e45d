import { buffer } from 'node:stream/consumers';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';

// Reads a workbook from standard input, and prints its sheets as JSON, or null. It is a process of its own because a
// small workbook can take more memory than any machine has, and a thread that runs out of it can end the whole bot.

/** The limit on the heap does not cover these. A part never unpacks to more than the size that it declares. */
const MOST_UNPACKED_BYTES = 16_000_000;

/** The library reads these as blanks, which in a deck would mean the usual value. */
function markUnreadable(xml: string): string {
  const merges = xml.matchAll(/<mergeCell ref="([A-Z]+(\d+)):[A-Z]+(?!\2")/g);
  const mergedDown = new Set(Array.from(merges, ([, address]) => address));
  return xml.replace(/<c r="(\w+)"([^>/]*)>(.*?)<\/c>/gs, (cell, address: string, traits: string, inside: string) => {
    const failed =
      traits.includes('t="e"') || (inside.includes('<f') && !/<v>[^<]/.test(inside) && !traits.includes('t="str"'));
    const mark = failed ? '#FORMULA!' : mergedDown.has(address) && '#MERGED!';
    return mark ? `<c r="${address}" t="str"><v>${mark}</v></c>` : cell;
  });
}

async function read(bytes: Uint8Array): Promise<unknown> {
  let total = 0;
  const parts = unzipSync(bytes, {
    filter: ({ originalSize }) => (total += originalSize) <= MOST_UNPACKED_BYTES || process.exit(1),
  });
  for (const [name, part] of Object.entries(parts)) {
    if (name.includes('worksheets/')) parts[name] = Buffer.from(markUnreadable(strFromU8(part)));
  }
  return readWorkbook(Buffer.from(zipSync(parts, { level: 0 })));
}

console.log(JSON.stringify(await read(await buffer(process.stdin)).catch(() => null)));
