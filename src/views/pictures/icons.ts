// Apart from the canvas, which the main thread need not load to check a deck's icons.
import { closeSync, openSync, readSync } from 'node:fs';
import { createRequire } from 'node:module';
import { LRUCache } from 'lru-cache';

const { resolve } = createRequire(import.meta.url);

/** Many times the longest icon. */
const WINDOW_BYTES = 2 ** 18;
const outlines = new LRUCache<string, string>({ max: 600, memoMethod: (name) => readOutline(name) ?? '' });

/** Searches the set's 6 MB through a window: parsing would keep 4,000 icons for our few. */
function readOutline(name: string): string | null {
  const key = `"${name}":`;
  const file = openSync(resolve('@iconify-json/game-icons/icons.json'), 'r');
  const window = Buffer.allocUnsafe(WINDOW_BYTES);
  const readAt = (start: number): Buffer => window.subarray(0, readSync(file, window, 0, WINDOW_BYTES, start));
  try {
    for (let start = 0, bytes = readAt(0); bytes.length > 0; bytes = readAt((start += WINDOW_BYTES - key.length))) {
      const entry = bytes.indexOf(key);
      if (entry < 0) continue;
      const body = readAt(start + entry + key.length);
      const outline = /^\s*\{\s*"body":.*? d=\\"([^\\]+)/.exec(body.toString('latin1', 0, body.indexOf('}')))?.[1];
      if (outline) return outline;
    }
  } finally {
    closeSync(file);
  }
  return null;
}

/** The SVG path of a game-icons.net icon, or null if the set has none of that name. */
export function iconOutline(name: string): string | null {
  return (/^[a-z0-9-]{1,64}$/.test(name) && outlines.memo(name)) || null;
}
