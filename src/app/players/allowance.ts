import { isStored, type Append, type Outcome } from '../../store/log/append.ts';
import { spendRate, spendRates, type RateCount } from '../../store/players/rate-counts.ts';
import { KeyedSemaphore } from '../concurrency/keyed-semaphore.ts';
import { DAY } from '../durations.ts';
import { rateLimited } from '../operations/problem.ts';
import type { Services } from '../services.ts';

const MEGABYTE = 1_000_000;
/** About what a row takes beside its data: its ids, its hash and its entry in an index. */
const ROW_BYTES = 150;
const SAVE_AFTER_MS = 1000;
/** A write is counted only once it is stored, so a burst can pass the allowance by this many writes. */
const WRITES_AT_ONCE = 4;
/** A take-back lets a move be made again, so without a limit of their own one game could store without end. */
export const TAKE_BACKS_PAST_ALLOWANCE = 200;

/** What a player needs to play out their games, or to get out of them. A game's length bounds what these can store. */
export const NEVER_REFUSED = new Set([
  'play',
  'leavePlan',
  'declineUndo',
  'createTicket',
  'declineSeat',
  'cancelGame',
]);

/** What is needed of a mutation. Its own type names the app, which holds the allowance. */
interface Write {
  readonly name: string;
  readonly access: string;
  readonly route: { readonly method: string };
  run(call: { readonly caller: { readonly playerId: string } | null }, input: object): Promise<unknown>;
}

function canBeRefused({ name, access, route }: Write): boolean {
  return !NEVER_REFUSED.has(name) && route.method !== 'DELETE' && access !== 'admin' && access !== 'anyone';
}

/** An uploaded file is not kept, and is counted by the events that it adds. */
function bytesOf(value: unknown): number {
  if (value === undefined || value === null || value instanceof Uint8Array) return 0;
  return Buffer.byteLength(JSON.stringify(value));
}

function bytesOfRow(fields: readonly unknown[]): number {
  return fields.reduce<number>((sum, field) => sum + bytesOf(field), ROW_BYTES);
}

function storedBy(playerId: string): string {
  return `stored ${playerId}`;
}

function midnightAfter(time: Date): Date {
  return new Date((Math.floor(time.getTime() / DAY) + 1) * DAY);
}

/**
 * Bounds what each account stores in a day: all that its writes send, and all the events that it causes. Every mutation
 * and every append passes through here. Counts are saved a second later, so that a move needs no further write.
 */
export class Allowance {
  private readonly unsaved = new Map<string, number>();
  private readonly writes = new KeyedSemaphore(WRITES_AT_ONCE);
  private timer: NodeJS.Timeout | undefined;

  /** With 0 `megabytes`, nothing is counted or refused. */
  constructor(
    private readonly services: Pick<Services, 'database' | 'now' | 'report'>,
    private readonly megabytes: number,
  ) {}

  /** The same mutation, counted against its caller, and refused if they have already used their allowance. */
  metered<Operation extends Write>(operation: Operation): Operation {
    if (this.megabytes === 0) return operation;
    return {
      ...operation,
      run: (...[call, input]: Parameters<Write['run']>) => {
        const playerId = call.caller?.playerId;
        if (playerId === undefined) return operation.run(call, input);
        const run = async (): Promise<unknown> => {
          const answer = await operation.run(call, input);
          this.count(playerId, bytesOfRow(Object.values(input)));
          return answer;
        };
        if (!canBeRefused(operation)) return run();
        return this.writes.run(playerId, () => this.requireSomeLeft(playerId, operation).then(run));
      },
    };
  }

  countAppend({ author, events }: Append, outcome: Outcome): void {
    if (this.megabytes === 0 || !author || !isStored(outcome)) return;
    for (const { data, secret } of events) this.count(author, bytesOfRow([data, secret]));
  }

  /** Saves what has been counted, for other instances and for the next start. */
  async saveAll(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.unsaved.size === 0) return;
    const { database, now, report } = this.services;
    const spent = Object.fromEntries(
      [...this.unsaved].map(([playerId, bytes]) => [storedBy(playerId), bytes]),
    );
    this.unsaved.clear();
    const at = now();
    await spendRates(database.prisma, spent, at, midnightAfter(at)).catch(report);
  }

  private count(playerId: string, bytes: number): void {
    this.unsaved.set(playerId, (this.unsaved.get(playerId) ?? 0) + bytes);
    this.timer ??= setTimeout(() => void this.saveAll(), SAVE_AFTER_MS).unref();
  }

  /** Gives the player's total for today. */
  private save(playerId: string): Promise<RateCount> {
    const spent = this.unsaved.get(playerId) ?? 0;
    this.unsaved.delete(playerId);
    return this.spendToday(storedBy(playerId), spent);
  }

  /** Adds to a count that ends at midnight in UTC. */
  private spendToday(id: string, spent: number): Promise<RateCount> {
    const { database, now } = this.services;
    const at = now();
    return spendRate(database.prisma, id, at, { endsAt: midnightAfter(at), spent });
  }

  private async requireSomeLeft(playerId: string, { name }: Write): Promise<void> {
    const { spent, endsAt } = await this.save(playerId);
    if (spent < this.megabytes * MEGABYTE) return;
    if (
      name === 'undo' &&
      (await this.spendToday(`take-backs ${playerId}`, 1)).spent <= TAKE_BACKS_PAST_ALLOWANCE
    )
      return;
    throw rateLimited(
      `The limit is ${this.megabytes} MB stored a day for each account, and starts again at midnight UTC. You can still move in your running games, and take back up to ${TAKE_BACKS_PAST_ALLOWANCE} times a day.`,
      Math.max(1, Math.ceil((endsAt.getTime() - this.services.now().getTime()) / 1000)),
    );
  }
}
