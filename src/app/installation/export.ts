import { z } from 'zod';
import type { Database, Queries } from '../../store/database.ts';
import { inSnapshot } from '../../store/installation/bulk.ts';
import { countStreams, readSeeds, readStreams } from '../../store/installation/streams.ts';
import { readRows } from '../../store/installation/tables.ts';
import { BESIDE, FORMAT, PRODUCT, Reckoning, textOf, type Closing } from './format.ts';
import type { Progress } from './progress.ts';
import { breakIn, sentenceOn, wrongSeed } from './soundness.ts';

/** Writes the installation as it stands at one moment. If it throws, what it wrote has no closing line. */
export function exportInstallation(
  { database, now }: { database: Database; now: () => Date },
  write: (text: string) => Promise<void>,
  progress: Progress,
): Promise<Closing['counts']> {
  return inSnapshot(database, async (db) => {
    const reckoning = new Reckoning();
    await write(reckoning.add('export', { of: PRODUCT, format: FORMAT, at: now().toISOString() }));
    for await (const text of besideText(db, reckoning, progress)) await write(text);
    for await (const text of streamsText(db, reckoning, progress)) await write(text);
    const closing = reckoning.close();
    await write(textOf('end', closing));
    return closing.counts;
  });
}

async function* besideText(db: Queries, reckoning: Reckoning, progress: Progress): AsyncGenerator<string> {
  let done = 0;
  for (const kind of z.strictObject(BESIDE).keyof().options) {
    // This drops the columns that are not in the format, and writes nothing that an import would refuse.
    const schema = z.object(BESIDE[kind].shape);
    for await (const rows of readRows(db, kind)) {
      yield rows.map((row) => reckoning.add(kind, schema.parse(row))).join('');
      progress('Exporting players, keys and other rows', (done += rows.length));
    }
  }
}

async function* streamsText(db: Queries, reckoning: Reckoning, progress: Progress): AsyncGenerator<string> {
  const total = await countStreams(db);
  let done = 0;
  for await (const streams of readStreams(db)) {
    const seeds = await readSeeds(
      db,
      streams.map(({ id }) => id),
    );
    const lines = streams.flatMap((stream) => {
      const { id, events } = stream;
      const seed = seeds.get(id) ?? null;
      const broken = breakIn(stream) ?? wrongSeed(stream, seed);
      if (broken) throw new Error(`${sentenceOn(stream, broken)} The export was given up.`);
      return [reckoning.add('stream', { id, seed }), ...events.map((event) => reckoning.add('event', event))];
    });
    yield lines.join('');
    progress('Exporting games and competitions', (done += streams.length), total);
  }
}
