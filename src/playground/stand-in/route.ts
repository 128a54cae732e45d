import { messageBodySchema } from './message-body.js';
import type { Draft } from './messages.js';
import type { RateLimits } from './rate-limits.js';
import { parseBody } from './refusal.js';
import type { Upload } from './uploads.js';
import type { World } from './world.js';

export interface Call {
  readonly world: World;
  readonly limits: RateLimits;
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly files: readonly Upload[];
  /** The answer's headers, which a route may add to. */
  readonly headers: Record<string, string>;
}

/** Gets the path's captures, and returns the answer's body, or undefined for 204. */
export type Handler = (call: Call, ...captures: string[]) => unknown;

export interface Route {
  readonly path: RegExp;
  readonly methods: Readonly<Partial<Record<string, Handler>>>;
}

export function draftOf({ body, files }: Pick<Call, 'body' | 'files'>): Draft {
  return { body: parseBody(messageBodySchema, body ?? {}), files };
}
