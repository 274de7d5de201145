import { Unreadable } from '../file-fault.ts';

const MAX_ID = 200;

const THOUSANDS = /^[1-9]\d{0,2}(?:[.,'\s]\d{3})+$/;

/** A spreadsheet may save the id 007 as 7 or as 7.0, and it is still the same row. */
export function readId(cell: string): string {
  if (cell.length > MAX_ID) throw new Unreadable(`An id has at most ${MAX_ID} characters.`);
  return THOUSANDS.test(cell) ? cell : (/^0*(\d+)(?:[.,]0+)?$/.exec(cell)?.[1] ?? cell);
}

/** What ids are compared by: 1,000 is the same row as 1000. */
export function idKey(id: string | null): string | null {
  return id !== null && THOUSANDS.test(id) ? id.replace(/\D/g, '') : id;
}
