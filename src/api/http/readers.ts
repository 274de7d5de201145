import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { KeyedSemaphore } from '../../app/concurrency/keyed-semaphore.ts';
import type { Caller, Mutation, Query } from '../../app/operations/operation.ts';
import { rateLimited } from '../../app/operations/problem.ts';
import { keyOf, networkOf } from './limits.ts';
import { MEGABYTE } from './problems.ts';

export interface ReaderLimits {
  /** A reader that takes nothing for this long is cut off. A tenth of it, once its caller is past `callerBytes`. */
  readonly stallMs: number;
  /** Past this much unsent, a caller's heavy queries wait. A caller is a token, or an address with none. */
  readonly callerBytes: number;
  /** Past this much unsent to one address, whatever its tokens, its slowest readers are cut off. */
  readonly addressBytes: number;
  /** The same for the whole instance. */
  readonly totalBytes: number;
}

const USUAL_LIMITS: ReaderLimits = {
  stallMs: 30_000,
  callerBytes: 8 * MEGABYTE,
  addressBytes: 64 * MEGABYTE,
  totalBytes: 256 * MEGABYTE,
};

/** The `cost` from which a query is heavy: it reads a whole game or competition. */
const HEAVY = 50;
const HEAVY_FOR_A_CALLER = 2;
const HEAVY_FOR_AN_ADDRESS = 8;
const ROOM_POLL_MS = 50;
const RETRY_SECONDS = 5;

export function isHeavy(operation: Query | Mutation): boolean {
  return operation.kind === 'query' && (operation.cost ?? 1) >= HEAVY;
}

interface Reader {
  readonly socket: Socket;
  caller: string;
  network: string;
  /** `bytesTaken` as it last changed, and when. */
  taken: number;
  takenAt: number;
}

/**
 * How much of what was written the kernel has accepted. Only the handle shows progress within one large write, and
 * `socket.setTimeout`, which reads it too, is put off by any byte that the peer sends.
 */
function bytesTaken(socket: Socket): number {
  const { bytesWritten = 0, writeQueueSize = 0 } = Object(Reflect.get(socket, '_handle'));
  return bytesWritten - writeQueueSize;
}

function unsent(readers: readonly Reader[]): number {
  return readers.reduce((sum, { socket }) => sum + socket.writableLength, 0);
}

/** Bounds the memory that replies hold while they are made and sent, over REST, GraphQL, streams and sockets together. */
export class Readers {
  private readonly readers = new Map<Socket, Reader>();
  /** Those that had something unsent when last looked at. */
  private readonly behind = new Set<Reader>();
  private readonly callers = new KeyedSemaphore(HEAVY_FOR_A_CALLER);
  private readonly networks = new KeyedSemaphore(HEAVY_FOR_AN_ADDRESS);

  constructor(
    closing: AbortSignal,
    private readonly limits = USUAL_LIMITS,
  ) {
    const timer = setInterval(() => this.cutStalled(), limits.stallMs / 30).unref();
    closing.addEventListener('abort', () => clearInterval(timer));
  }

  /** Says who is reading from a connection. Behind a proxy, that can change with each request. */
  watch(socket: Socket, caller: Caller | null, address: string): void {
    const who = { caller: keyOf(caller, address), network: networkOf(address) };
    const known = this.readers.get(socket);
    if (known) return void Object.assign(known, who);
    if (socket.destroyed) return;
    const reader = { socket, ...who, taken: 0, takenAt: 0 };
    this.readers.set(socket, reader);
    socket.once('close', () => {
      this.readers.delete(socket);
      this.behind.delete(reader);
    });
  }

  /** Counts what was just written. Other writes, such as a stream's, are found at the next look for stalls. */
  wrote(socket: Socket): void {
    const reader = this.readers.get(socket);
    if (reader && this.isBehind(reader)) this.cutExcess(reader);
  }

  /** Runs `work`, which performs the operation. A heavy query waits for its turn, and for room for its reply. */
  inTurn<Value>(
    operation: Query | Mutation,
    { caller, address }: { readonly caller: Caller | null; readonly address: string },
    work: () => Promise<Value>,
  ): Promise<Value> {
    if (!isHeavy(operation)) return work();
    const key = keyOf(caller, address);
    const giveUpAt = performance.now() + this.limits.stallMs / 2;
    const requireTime = (): void => {
      if (performance.now() < giveUpAt) return;
      const detail = `The limit is ${HEAVY_FOR_A_CALLER} heavy queries at once, and ${this.limits.callerBytes / MEGABYTE} MB of replies unread. Read those first, or ask for fewer at a time.`;
      throw rateLimited(detail, RETRY_SECONDS);
    };
    return this.callers.run(key, async () => {
      for (requireTime(); this.isFull(key); requireTime()) await sleep(ROOM_POLL_MS);
      return this.networks.run(networkOf(address), work);
    });
  }

  private isFull(caller: string): boolean {
    return unsent([...this.behind].filter((reader) => reader.caller === caller)) > this.limits.callerBytes;
  }

  private isBehind(reader: Reader): boolean {
    const { socket } = reader;
    if (socket.writableLength === 0 || socket.destroyed) {
      this.behind.delete(reader);
      return false;
    }
    const taken = bytesTaken(socket);
    if (taken !== reader.taken || !this.behind.has(reader))
      Object.assign(reader, { taken, takenAt: performance.now() });
    this.behind.add(reader);
    return true;
  }

  private cutStalled(): void {
    const { stallMs } = this.limits;
    const behind = [...this.readers.values()].filter((reader) => this.isBehind(reader));
    const callers = new Set(behind.map(({ caller }) => caller));
    const full = new Set([...callers].filter((caller) => this.isFull(caller)));
    for (const reader of behind) {
      if (performance.now() - reader.takenAt > (full.has(reader.caller) ? stallMs / 10 : stallMs))
        this.cut(reader);
    }
    for (const reader of new Map(behind.map((each) => [each.network, each])).values()) this.cutExcess(reader);
  }

  private cutExcess({ network }: Reader): void {
    const neighbours = [...this.behind].filter((reader) => reader.network === network);
    this.cutDownTo(this.limits.addressBytes, neighbours);
    this.cutDownTo(this.limits.totalBytes, [...this.behind]);
  }

  /** Those who have taken nothing for longest go first. One always stays, so that a reply of any size can be read. */
  private cutDownTo(bytes: number, readers: readonly Reader[]): void {
    let excess = unsent(readers) - bytes;
    if (excess <= 0) return;
    for (const reader of readers.toSorted((one, other) => one.takenAt - other.takenAt).slice(0, -1)) {
      if (excess <= 0) return;
      excess -= reader.socket.writableLength;
      this.cut(reader);
    }
  }

  /** A reset also frees the kernel's buffer, which an orderly close would keep until the peer read it. */
  private cut(reader: Reader): void {
    this.behind.delete(reader);
    reader.socket.resetAndDestroy();
  }
}
