import { readFileSync } from 'node:fs';

/** This release, as `package.json` has it. */
export const RELEASE = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')) as {
  readonly version: string;
  readonly description: string;
};
