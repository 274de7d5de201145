import type { Database, Queries } from './database.ts';
import { Prisma } from './generated/client.ts';
import { json } from './json.ts';

type Row = Record<string, unknown>;

interface Read {
  readonly query: Prisma.Sql;
  readonly resolve: (rows: Row[]) => void;
  readonly reject: (error: unknown) => void;
}

/** Each reader works on its rows as soon as they come, so a larger statement would hold up other requests. */
const READS_A_STATEMENT = 200;

/** The column type that can carry a parameter. Reads share any other kind of parameter, or a statement each. */
function columnTypeOf(value: unknown): string | undefined {
  if (typeof value === 'string') return 'text';
  if (Number.isInteger(value)) return 'bigint';
  if (value instanceof Date) return 'timestamptz';
  return Array.isArray(value) && value.every((each) => typeof each === 'string') ? 'text[]' : undefined;
}

function shapeOf({ strings, values }: Prisma.Sql): string {
  return JSON.stringify([strings, values.map((value) => columnTypeOf(value) ?? [value])]);
}

/** Queries of one shape as one: a lateral join of the query to a table of the parameters that differ. */
function joined(first: Prisma.Sql, queries: readonly Prisma.Sql[]): Prisma.Sql {
  const differing = [...first.values.keys()].filter(
    (index) => new Set(queries.map(({ values }) => JSON.stringify(values[index]))).size > 1,
  );
  const columns = differing.map((index) => `, _${index} ${columnTypeOf(first.values[index])}`).join('');
  const table = queries.map(({ values }, _read) => ({
    _read,
    ...Object.fromEntries(differing.map((index) => [`_${index}`, values[index]])),
  }));
  const query = new Prisma.Sql(
    first.strings,
    first.values.map((value, index) => (differing.includes(index) ? Prisma.raw(`_reads._${index}`) : value)),
  );
  return Prisma.sql`
    SELECT _read, _rows.* FROM json_to_recordset(${json(table)}) AS _reads(_read int${Prisma.raw(columns)}),
      LATERAL (SELECT row_number() OVER () AS _row, * FROM (${query}) _query) _rows
    ORDER BY _read, _row`;
}

async function answer(db: Queries, reads: readonly Read[]): Promise<void> {
  const queries = reads.map(({ query }) => query);
  const [first] = queries;
  if (!first) return;
  try {
    const found = reads.map((): Row[] => []);
    const rows = await db.$queryRaw<Row[]>(joined(first, queries));
    for (const { _read, _row, ...row } of rows) found[Number(_read)]?.push(row);
    found.forEach((own, index) => reads[index]?.resolve(own));
  } catch (error) {
    for (const { reject } of reads) reject(error);
  }
}

/**
 * The database, for code that only reads. The `$queryRaw` calls that wait together are sent as one statement for each
 * query, however many sets of parameters it has. So a store function is written for one row, and serves many.
 */
export function batchingReads(database: Database): Database {
  let waiting = new Map<string, Read[]>();
  let isRunning = false;

  /** A round starts once the last is answered and its readers have asked again, so that they stay together. */
  async function run(): Promise<void> {
    isRunning = true;
    for (await new Promise(setImmediate); waiting.size > 0; await new Promise(setImmediate)) {
      const round = waiting;
      waiting = new Map();
      for (const reads of round.values())
        while (reads.length > 0) await answer(database.prisma, reads.splice(0, READS_A_STATEMENT));
    }
    isRunning = false;
  }

  function queryRaw(text: TemplateStringsArray | Prisma.Sql, ...values: unknown[]): Promise<Row[]> {
    const query = text instanceof Prisma.Sql ? text : new Prisma.Sql(text, values);
    return new Promise((resolve, reject) => {
      const shape = shapeOf(query);
      const reads = waiting.get(shape) ?? [];
      reads.push({ query, resolve, reject });
      waiting.set(shape, reads);
      if (!isRunning) void run();
    });
  }

  const prisma = new Proxy(database.prisma, {
    get: (client, name) => (name === '$queryRaw' ? queryRaw : Reflect.get(client, name)),
  });
  return { ...database, prisma };
}
