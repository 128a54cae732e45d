import { getSystemErrorMap } from 'node:util';

/** A fault that the operator can mend. Its message is one plain sentence, shown without a stack trace. */
export class OperatorError extends Error {}

/** Why the system refused, in a few words that fit inside a sentence. */
export function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  if (error.cause) return reasonOf(error.cause);
  const known = 'errno' in error && typeof error.errno === 'number' && getSystemErrorMap().get(error.errno);
  return known ? known[1] : error.message.replace(/\.?\s*(\n[^]*)?$/, '');
}
