import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const ROOT = dirname(createRequire(import.meta.url).resolve('#package'));

/** A path inside the installed package, the same whether the caller runs from `src` or from `dist`. */
export function packagePath(...parts: string[]): string {
  return join(ROOT, ...parts);
}
