import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { decodeStream, decodeText } from '../../src/text-file.js';

const utf16 = (text) => Buffer.from(text, 'utf16le');

describe.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a BOM', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16LE with a BOM', (text) => utf16(`\ufeff${text}`)],
  ['UTF-16BE with a BOM', (text) => utf16(`\ufeff${text}`).swap16()],
])('%s', (_name, encode) => {
  const texts = ['', 'A', '# 一 piñón 🃏\r\nDISCORD_TOKEN=abc\r\n'.repeat(4)];

  test.each(texts)('is read whole: text %#', (text) => expect(decodeText(encode(text))).toBe(text));

  test.each(texts)('is read a byte at a time: text %#', async (text) => {
    let read = '';
    for await (const piece of decodeStream(Readable.from([...encode(text)].map((byte) => Buffer.of(byte)))))
      read += piece;
    expect(read).toBe(text);
  });
});
