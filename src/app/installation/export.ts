import { z } from 'zod';
import type { Database } from '../../store/database.ts';
import { withSnapshot, type Snapshot } from '../../store/installation/snapshot.ts';
import { countStreams } from '../../store/installation/streams.ts';
import { readSeeds } from '../../store/log/events.ts';
import { readRevocationPaths } from '../../store/restore/revocations.ts';
import type { Progress } from '../progress.ts';
import { BESIDE, FORMAT, PRODUCT, ExportTally, textOf, type Closing } from './format.ts';
import { flawIn, isRunningSeeded, seedOf, sentenceOn, wrongSeed } from './soundness.ts';

const TABLES = z.strictObject(BESIDE).keyof().options;
/** A subscription works only with the key for which it was made, so they are withheld together. */
const PUSH_TABLES: readonly string[] = ['pushKey', 'pushSubscription'];

/**
 * Writes the installation as it stands at one moment. If it throws, what it wrote has no closing line. Without
 * `hostSecrets`, it leaves out what only the host may know: the private keys, and the seeds of running games.
 */
export function exportInstallation(
  { database, now }: { database: Database; now: () => Date },
  write: (text: string) => Promise<void>,
  progress: Progress,
  { hostSecrets = true }: { hostSecrets?: boolean } = {},
): Promise<Closing['counts']> {
  return withSnapshot(database, TABLES, async (snapshot) => {
    const tally = new ExportTally();
    const paths = await readRevocationPaths(snapshot.db);
    const opening = { of: PRODUCT, format: FORMAT, at: now().toISOString() };
    await write(tally.add('export', { ...opening, ...(paths.length > 0 && { revocationFiles: paths }) }));
    for await (const text of besideText(snapshot, tally, progress, hostSecrets)) await write(text);
    for await (const text of streamsText(snapshot, tally, progress, hostSecrets)) await write(text);
    const closing = tally.close();
    await write(textOf('end', closing));
    return closing.counts;
  });
}

async function* besideText(
  snapshot: Snapshot,
  tally: ExportTally,
  progress: Progress,
  hostSecrets: boolean,
): AsyncGenerator<string> {
  let done = 0;
  for (const kind of TABLES) {
    if (!hostSecrets && PUSH_TABLES.includes(kind)) continue;
    // This drops the columns that are not in the format, and writes nothing that an import would refuse.
    const schema = z.object(BESIDE[kind].shape);
    const withheld = kind === 'signingKey' && !hostSecrets ? { privateKey: null } : {};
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
  hostSecrets: boolean,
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
      const seed = seedOf(stream, seeds.get(id));
      const broken = flawIn(stream) ?? wrongSeed(stream, seed);
      if (broken) throw new Error(`${sentenceOn(stream, broken)} The export was given up.`);
      const heading =
        !hostSecrets && isRunningSeeded(stream) ? { id, seed: null, seedWithheld: true } : { id, seed };
      return [tally.add('stream', heading), ...events.map((event) => tally.add('event', event))];
    });
    yield lines.join('');
    progress('Exporting games and competitions', (done += streams.length), total);
  }
}
