import { SECOND_MS } from '../clock.js';

export const MOST_DECK_BYTES = 256_000;

const DISCORD_FILES = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];

/** Whether an address is on Discord's own hosts, or on that of the API which the operator set. */
export function mayFetch(address: string, apiUrl?: string): boolean {
  const origin = URL.parse(address)?.origin;
  return [...DISCORD_FILES, ...(apiUrl ? [apiUrl] : [])].some((allowed) => new URL(allowed).origin === origin);
}

/** An attachment, cut short soon after it passes a deck's limit. Null if it may not or cannot be fetched. */
export async function download(address: string, apiUrl?: string): Promise<Buffer | null> {
  if (!mayFetch(address, apiUrl)) return null;
  try {
    const response = await fetch(address, { redirect: 'error', signal: AbortSignal.timeout(10 * SECOND_MS) });
    const chunks: Uint8Array[] = [];
    let length = 0;
    const body: AsyncIterable<Uint8Array> | Uint8Array[] = response.body ?? [];
    for await (const chunk of body) {
      chunks.push(chunk);
      if ((length += chunk.length) > MOST_DECK_BYTES) break;
    }
    return response.ok ? Buffer.concat(chunks) : null;
  } catch {
    return null;
  }
}
