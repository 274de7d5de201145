import { faultsUnder, type Fault } from '../../validation/faults.ts';

const LONGEST_QUOTE = 100;

function shortened(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).toWellFormed()}…` : text;
}

/** A value from a record, short enough to put in a sentence. */
export function quoted(value: unknown): string {
  return shortened(JSON.stringify(value));
}

/** The first fault of an event, or of the part of it at `path`. */
export function faultText(faults: readonly Fault[], path: readonly string[] = []): string {
  return faultsUnder(path, faults.slice(0, 1))
    .map(({ pointer, detail }) => `its ${shortened(pointer)} is malformed (${detail})`)
    .join('');
}

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\.$/, '');
}
