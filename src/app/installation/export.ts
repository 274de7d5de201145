import { z } from 'zod';
import type { Database } from '../../store/database.ts';
import { withSnapshot, type Snapshot } from '../../store/installation/snapshot.ts';
import { countStreams, readSeeds } from '../../store/installation/streams.ts';
import type { Progress } from '../progress.ts';
import { BESIDE, FORMAT, PRODUCT, ExportTally, textOf, type Closing } from './format.ts';
import { flawIn, sentenceOn, wrongSeed } from './soundness.ts';

const TABLES = z.strictObject(BESIDE).keyof().options;

/** Writes the installation as it stands at one moment. If it throws, what it wrote has no closing line. */
export function exportInstallation(
  { database, now }: { database: Database; now: () => Date },
  write: (text: string) => Promise<void>,
  progress: Progress,
  { privateKeys = true }: { privateKeys?: boolean } = {},
): Promise<Closing['counts']> {
  return withSnapshot(database, TABLES, async (snapshot) => {
    const tally = new ExportTally();
    await write(tally.add('export', { of: PRODUCT, format: FORMAT, at: now().toISOString() }));
    for await (const text of besideText(snapshot, tally, progress, privateKeys)) await write(text);
    for await (const text of streamsText(snapshot, tally, progress)) await write(text);
    const closing = tally.close();
    await write(textOf('end', closing));
    return closing.counts;
  });
}

async function* besideText(
  snapshot: Snapshot,
  tally: ExportTally,
  progress: Progress,
  privateKeys: boolean,
): AsyncGenerator<string> {
  let done = 0;
  for (const kind of TABLES) {
    // This drops the columns that are not in the format, and writes nothing that an import would refuse.
    const schema = z.object(BESIDE[kind].shape);
    const withheld = kind === 'signingKey' && !privateKeys ? { privateKey: null } : {};
    for await (const rows of snapshot.rows(kind)) {
      yield rows.map((row) => tally.add(kind, schema.parse({ ...row, ...withheld }))).join('');
      progress('Exporting players, keys and other rows', (done += rows.length));
    }
  }
}

async function* streamsText(
  snapshot: Snapshot,
  tally: ExportTally,
  progress: Progress,
): AsyncGenerator<string> {
  const { db } = snapshot;
  const total = await countStreams(db);
  let done = 0;
  for await (const streams of snapshot.streams()) {
    const seeds = await readSeeds(
      db,
      streams.map(({ id }) => id),
    );
    const lines = streams.flatMap((stream) => {
      const { id, events } = stream;
      const seed = seeds.get(id) ?? null;
      const broken = flawIn(stream) ?? wrongSeed(stream, seed);
      if (broken) throw new Error(`${sentenceOn(stream, broken)} The export was given up.`);
      return [tally.add('stream', { id, seed }), ...events.map((event) => tally.add('event', event))];
    });
    yield lines.join('');
    progress('Exporting games and competitions', (done += streams.length), total);
  }
}
