import type { Queries } from '../../store/database.ts';
import { isUnavailable, reasonOf } from '../../store/failures.ts';
import { insertRows, type Carried } from '../../store/installation/tables.ts';
import type { Placed } from './reader.ts';

/** In characters of the file. */
const BATCH = 1_000_000;

interface Batch {
  readonly rows: object[];
  readonly first: number;
  last: number;
}

/** Gathers an import's rows into large statements. Tables are written in the order that they were met. */
export class RowBatcher {
  private readonly batches = new Map<Carried, Batch>();
  private size = 0;

  constructor(private readonly db: Queries) {}

  async add(table: Carried, row: object, { number, size }: Pick<Placed, 'number' | 'size'>): Promise<void> {
    const batch = this.batches.get(table) ?? { rows: [], first: number, last: number };
    batch.rows.push(row);
    batch.last = number;
    this.batches.set(table, batch);
    this.size += size;
    if (this.size >= BATCH) await this.flush();
  }

  async flush(): Promise<void> {
    for (const [table, { rows, first, last }] of this.batches) {
      await insertRows(this.db, table, rows).catch((error: unknown) => {
        if (isUnavailable(error)) throw error;
        const lines = first === last ? `Line ${first}` : `Lines ${first} to ${last}`;
        throw new Error(`${lines}: The database refused a row of "${table}". ${reasonOf(error).trim()}.`);
      });
    }
    this.batches.clear();
    this.size = 0;
  }
}
