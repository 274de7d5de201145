import type { Database, Queries } from '../../store/database.ts';
import { inBulk } from '../../store/installation/bulk.ts';
import { analyse, claimEmpty, TABLE_ROLES } from '../../store/installation/tables.ts';
import { nameColumns } from '../../store/players/names.ts';
import { STRANGER } from '../../store/log/request-keys.ts';
import { replaceKeys } from '../../store/admin/signing-keys.ts';
import { noteNoRevocations } from '../../store/restore/revocations.ts';
import type { Progress } from '../progress.ts';
import { renewDeals } from '../restore/renew-deals.ts';
import { secureRestored, type Restored } from '../restore/restore.ts';
import type { Revocation } from '../restore/revocation-file.ts';
import { FORMAT, NO_CALLER, type Closing } from './format.ts';
import { RowBatcher } from './row-batcher.ts';
import { refusedAt, type Placed } from './reader.ts';
import { derive } from './rebuild.ts';
import { flawIn, isRunningSeeded, sentenceOn, wrongSeed } from './soundness.ts';
import { upgradeBeforeDeriving, upgradeImported } from './upgrades.ts';

/** A stream's lines so far. */
interface Gathered {
  readonly heading: Placed & { kind: 'stream' };
  readonly lines: (Placed & { kind: 'event' })[];
}

/**
 * Fills an empty installation from an export, in one transaction, so that a failure leaves nothing behind. Without
 * `restore` it is a planned move, which renews only the deals whose seeds the export withheld.
 */
export function importInstallation(
  database: Database,
  lines: AsyncIterable<Placed>,
  progress: Progress,
  restore?: { readonly revocations: readonly Revocation[] },
): Promise<{ counts: Closing['counts']; restored: Restored }> {
  return inBulk(database, async (db) => {
    if (!(await claimEmpty(db)))
      throw new Error('This installation is not empty. Import into a new data folder, or a new database.');
    await noteNoRevocations(db);
    const { format, counts, seedless } = await replaceKeys(db, () => store(db, lines, progress));
    await analyse(db, TABLE_ROLES.carried.keys());
    await upgradeBeforeDeriving(db, format);
    await derive(db, (work) => work(db), progress);
    await analyse(db, TABLE_ROLES.derived);
    await upgradeImported(db, format);
    if (restore)
      return { counts, restored: await secureRestored(db, restore.revocations, new Date(), progress) };
    const renewedDeals = await renewDeals(db, seedless, new Date(), progress);
    return { counts, restored: { renewedDeals, redoneActs: 0, toldPlayers: 0 } };
  });
}

async function store(
  db: Queries,
  lines: AsyncIterable<Placed>,
  progress: Progress,
): Promise<{ format: number; counts: Closing['counts']; seedless: string[] }> {
  const seedless: string[] = [];
  const batcher = new RowBatcher(db);
  let stream: Gathered | undefined;
  let format = FORMAT;
  let counts: Closing['counts'] = {};
  for await (const line of lines) {
    progress('Importing lines', line.number);
    if (line.kind === 'event') {
      if (!stream) throw refusedAt(line.number, 'This event follows no "stream" line.');
      stream.lines.push(line);
      continue;
    }
    if (stream) await storeStream(batcher, stream);
    if (stream?.heading.value.seedWithheld) seedless.push(stream.heading.value.id);
    stream = undefined;
    if (line.kind === 'stream') stream = { heading: line, lines: [] };
    else if (line.kind === 'end') counts = line.value.counts;
    else if (line.kind === 'export') format = line.value.format;
    else await batcher.add(line.kind, rowOf(line), line);
  }
  await batcher.flush();
  return { format, counts, seedless };
}

/** A name's key and skeletons are left out of the file, since each release computes them in its own way. */
function rowOf(line: Placed): object {
  if (line.kind === 'scenario') return { ...line.value, version: line.value.version ?? 1 };
  if (line.kind === 'requestKey' && line.value.caller === NO_CALLER)
    return { ...line.value, caller: STRANGER };
  if (line.kind === 'job') return { ...line.value, owner: line.value.owner ?? '' };
  if (line.kind !== 'player') return line.value;
  const { name } = line.value;
  return { ...line.value, ...(name === null ? { skeletons: [] } : nameColumns(name)) };
}

async function storeStream(batcher: RowBatcher, { heading, lines }: Gathered): Promise<void> {
  const { id, seed, seedWithheld } = heading.value;
  const stream = { id, events: lines.map(({ value }) => value) };
  const broken = flawIn(stream);
  if (broken) throw refusedAt((lines[broken.seq - 1] ?? heading).number, sentenceOn(stream, broken));
  const isWithheld = seedWithheld && seed === null && isRunningSeeded(stream);
  const unseeded = isWithheld ? undefined : wrongSeed(stream, seed);
  if (unseeded) throw refusedAt(heading.number, sentenceOn(stream, unseeded));

  if (seed !== null) await batcher.add('seed', { streamId: id, seed }, heading);
  for (const line of lines) await batcher.add('event', { streamId: id, ...line.value }, line);
}
