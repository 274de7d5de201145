import { hostname } from 'node:os';
import { batched } from '../../store/batch.ts';
import type { Database } from '../../store/database.ts';
import { isUnavailable } from '../../store/failures.ts';
import { markCopied, readUncopied, saveRevocationPath } from '../../store/restore/revocations.ts';
import { repeat } from '../concurrency/repeat.ts';
import { Wakeup } from '../concurrency/wakeup.ts';
import type { Logger } from '../services.ts';
import { appendRevocations, revocationSchema } from './revocation-file.ts';

/** A request copies its own acts, so the timer is only for those of jobs and other instances, and for another try. */
const INTERVAL_MS = 30_000;
const RETRY_MS = 1000;

/**
 * Copies the acts that the database's triggers have noted to a file, which a restore of the database does not touch.
 * Each instance's file gets every instance's acts. Two that share a file may each copy an act, which does no harm.
 */
export class RevocationCopier {
  private isFailing = false;
  private readonly pause = new Wakeup();

  /** With no `path`, it copies nothing. */
  constructor(
    private readonly database: Database,
    private readonly logger: Logger,
    readonly path: string | undefined,
  ) {}

  /** Resolves once the file has every act that was committed before the call. */
  async copy(): Promise<void> {
    await this.sharedCopy(undefined);
  }

  /** For a caller whose act has succeeded whatever happens here. An act that is not copied is tried again later. */
  async tryCopy(): Promise<void> {
    try {
      await this.copy();
      this.isFailing = false;
    } catch (error) {
      if (isUnavailable(error) || this.isFailing) return;
      this.isFailing = true;
      this.pause.signal();
      const message = `Revocations cannot be written to ${this.path}, so a restore would undo them. Make it writable, or set REVOCATIONS_FILE.`;
      this.logger.error({ err: error }, message);
    }
  }

  /** Tells the database where the file is. It then copies at intervals, until the function that it gives is called. */
  async start(): Promise<() => Promise<void>> {
    if (this.path !== undefined) await saveRevocationPath(this.database.prisma, this.path);
    await this.tryCopy();
    const pauseMs = (): number => (this.isFailing ? RETRY_MS : INTERVAL_MS);
    const stop = repeat(pauseMs, () => this.tryCopy(), this.pause);
    return () => stop().then(() => this.tryCopy());
  }

  private readonly sharedCopy = batched<undefined, undefined>(async (calls) => {
    if (this.path !== undefined) await this.copyTo(this.path);
    return calls.map(() => undefined);
  });

  private async copyTo(path: string): Promise<void> {
    const { prisma } = this.database;
    const place = `${hostname()}:${path}`;
    const rows = await readUncopied(prisma, place);
    if (rows.length === 0) return;
    await appendRevocations(
      path,
      rows.map((row) => revocationSchema.parse({ ...row, at: row.at.toISOString() })),
    );
    await markCopied(prisma, rows, place);
  }
}
