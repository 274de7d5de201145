import type { KeyObject } from 'node:crypto';
import type { Database } from '../../store/database.ts';
import {
  deleteOldKey,
  lockKeys,
  putKeyInUse,
  readKeyInUse,
  readPublicKeys,
  type KeyPairRow,
  type PublicKeyRow,
} from '../../store/admin/signing-keys.ts';
import { newKey, rowOf } from './key-pair.ts';
import { Signer } from './signer.ts';

/** How long an instance may go on signing with a key that another process has replaced. */
const CACHE_MS = 2000;

/** The service's signing keys. They are in the database, so every instance has the same. */
export class KeyStore {
  private cached: { readonly signer: Promise<Signer>; readonly until: number } | undefined;

  constructor(
    private readonly database: Database,
    private readonly now: () => Date,
  ) {}

  /** It may read the database, so call it before making a change, and outside any transaction. */
  signer(): Promise<Signer> {
    if (this.cached && performance.now() < this.cached.until) return this.cached.signer;
    const signer = this.keyInUse().then((row) => new Signer(row));
    this.cached = { signer, until: performance.now() + CACHE_MS };
    signer.catch(() => (this.cached = undefined));
    return signer;
  }

  /** The key in use, and then the old ones. It makes the first key if there is none. */
  async publicKeys(): Promise<PublicKeyRow[]> {
    await this.keyInUse();
    // Whoever has been shown a new key then gets signatures by it.
    this.cached = undefined;
    return readPublicKeys(this.database.prisma);
  }

  /** Signs with `key` from now on, and gives its `kid`. */
  async rotate(key: KeyObject = newKey()): Promise<string> {
    const row = rowOf(key, this.now());
    await this.database.prisma.$transaction(async (db) => {
      await lockKeys(db);
      await putKeyInUse(db, row);
    });
    this.cached = undefined;
    return row.id;
  }

  /** Stops listing an old key, or throws. */
  async remove(kid: string): Promise<void> {
    if (await deleteOldKey(this.database.prisma, kid)) return;
    const inUse = (await this.keyInUse()).id === kid;
    throw new Error(inUse ? 'That key is in use, so rotate it first.' : `No key has the kid ${kid}.`);
  }

  private async keyInUse(): Promise<KeyPairRow> {
    const { prisma } = this.database;
    return (
      (await readKeyInUse(prisma)) ??
      prisma.$transaction(async (db) => {
        await lockKeys(db);
        const row = (await readKeyInUse(db)) ?? rowOf(newKey(), this.now());
        await putKeyInUse(db, row);
        return row;
      })
    );
  }
}
