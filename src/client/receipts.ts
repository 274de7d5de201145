/** An event's number and hash. `umpire verify --head HASH` fails unless a record holds it. */
export interface Receipt {
  readonly seq: number;
  readonly hash: string;
  /** The service's signed statement of them, for `--receipt`. One that 0.1.0 kept has none. */
  readonly receipt?: string;
}

/** Where receipts are saved. A browser's `localStorage` fits this interface. */
export interface ReceiptStore {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** The last receipt of each game. If storage is full or blocked, the receipt is still kept in memory. */
export class Receipts {
  private readonly unstored = new Map<string, string>();

  constructor(private readonly store: ReceiptStore | undefined) {}

  last(gameId: string): Receipt | undefined {
    const text = this.unstored.get(gameId) ?? this.store?.getItem(keyOf(gameId)) ?? '';
    const [, seq, hash, receipt] = /^(\d+):(\w+)(?::(\S+))?$/.exec(text) ?? [];
    return hash === undefined ? undefined : { seq: Number(seq), hash, ...(receipt && { receipt }) };
  }

  /** Responses can arrive out of order, and a retry returns an old receipt, so an earlier receipt never replaces a later. */
  keep(gameId: string, { seq, hash, receipt }: Receipt): void {
    const text = [seq, hash, receipt ?? []].flat().join(':');
    try {
      if (seq <= (this.last(gameId)?.seq ?? 0)) return;
      this.store?.setItem(keyOf(gameId), text);
      if (this.store) return void this.unstored.delete(gameId);
    } catch {
      // The command succeeded, so a failure to save its receipt must not be reported as an error.
    }
    this.unstored.set(gameId, text);
  }
}

function keyOf(gameId: string): string {
  return `umpire:receipt:${gameId}`;
}
