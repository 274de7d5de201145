import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const FOLDER = new URL('./', import.meta.url);

/** Such as `countdown-1/fork`. */
export const GOLDEN = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.json'))
  .map((file) => file.replaceAll('\\', '/').replace(/\.json$/, ''))
  .sort();

export function goldenPath(name: string) {
  return fileURLToPath(new URL(`${name}.json`, FOLDER));
}

/** A fresh copy, which a test may spoil. */
export function golden(name: string) {
  return JSON.parse(readFileSync(goldenPath(name), 'utf8'));
}
