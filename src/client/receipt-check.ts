import { digestOf } from './digest.ts';
import type { Methods } from './methods.ts';
import type { Receipt, Receipts } from './receipts.ts';
import type { Output, Schemas } from './types.ts';

type GameEvent = Schemas['GameEvent'];

/** A receipt that a game's log no longer holds. */
export interface BrokenReceipt {
  readonly gameId: string;
  readonly receipt: Receipt;
  /** What that means, for a player to read. */
  readonly detail: string;
}

const PAGE = 1000;

/** The hash that these events lead to. It is worked out, and never taken from the service. */
function hashAfter(gameId: string, start: string, events: readonly GameEvent[]): string {
  return events.reduce(
    (previous, { seq, type, at, data, sealed }) =>
      digestOf({ gameId, seq, type, at, data, sealed, previous }),
    start,
  );
}

/** Keeps each game's last receipt, and lets a later one replace it only once the log is seen to lead there. */
export class ReceiptKeeper {
  constructor(
    private readonly receipts: Receipts,
    private readonly api: Pick<Methods, 'events'>,
    private readonly onBroken: (broken: BrokenReceipt) => void,
  ) {}

  /** Undefined if the log holds the last receipt, or there is none. */
  async check(gameId: string): Promise<BrokenReceipt | undefined> {
    const receipt = this.receipts.last(gameId);
    if (!receipt) return undefined;
    const [own, ...later] = await this.eventsAfter(gameId, receipt.seq - 1, Infinity);
    const holds =
      own?.hash === receipt.hash && hashAfter(gameId, own.hash, later) === (later.at(-1) ?? own).hash;
    return holds ? undefined : this.broken(gameId, receipt);
  }

  /** For a game that has just been read, with the receipt that was held before asking. It needs no request. */
  compare(game: Pick<Schemas['Game'], 'id' | 'seq' | 'hash'>, receipt: Receipt | undefined): void {
    if (receipt && game.seq <= receipt.seq && game.hash !== receipt.hash) this.broken(game.id, receipt);
  }

  /** A broken receipt is kept, since it is the evidence. */
  async take(gameId: string, played: Output<'play'>): Promise<void> {
    const last = this.receipts.last(gameId);
    if (!last) return this.receipts.keep(gameId, played);
    if (played.hash === last.hash) return;
    const before = played.seq - played.events.length;
    // Either this is the answer to a retry, or the log has gone back.
    if (before < last.seq) return void (await this.check(gameId));
    const between = await this.eventsAfter(gameId, last.seq, before);
    if (hashAfter(gameId, last.hash, [...between, ...played.events]) === played.hash)
      this.receipts.keep(gameId, played);
    else this.broken(gameId, last);
  }

  private async eventsAfter(gameId: string, start: number, upTo: number): Promise<GameEvent[]> {
    const events: GameEvent[] = [];
    for (let after: number | null = start; after !== null && after < upTo;) {
      const page: Output<'events'> = await this.api.events({
        gameId,
        after,
        limit: Math.min(PAGE, upTo - after),
      });
      events.push(...page.items);
      after = page.next;
    }
    return events;
  }

  private broken(gameId: string, receipt: Receipt): BrokenReceipt {
    const detail = `This game's log no longer holds your move at event ${receipt.seq}. Either a backup has been restored, or the service has changed the game.`;
    const broken = { gameId, receipt, detail };
    this.onBroken(broken);
    return broken;
  }
}
