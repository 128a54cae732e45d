import { createRequire } from 'node:module';

const load: (name: '#package') => { version: string } = createRequire(import.meta.url);

export const VERSION = load('#package').version;
