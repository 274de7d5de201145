import { randomFillSync } from 'node:crypto';
import { v7 } from 'uuid';

interface Generators {
  id(): string;
  /** 32 bytes in hex, for the game or the bot's move that `purpose` names. */
  seed(purpose: string): string;
}

/** A game's cards follow from its id and its seed, so tests put repeatable generators here. No setting changes them. */
export const generators: Generators = { id: () => v7(), seed: () => randomText(32, 'hex') };

/** Ids sort by the time that they were made, so a list is newest first by its key. */
export function newId(): string {
  return generators.id();
}

/** Text from the system's secure generator. */
export function randomText(bytes: number, encoding: 'hex' | 'base64url' | 'base64'): string {
  return randomFillSync(Buffer.allocUnsafe(bytes)).toString(encoding);
}
