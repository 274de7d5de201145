import { idIn, type Competition } from '../competition.ts';
import { LookAlikes, entrantKey } from '../entrants/names.ts';

export interface NewGuest {
  readonly id: string;
  readonly name: string;
  /** A known name, or an earlier new one, that this may be a misspelling of. */
  readonly closeTo: string | null;
}

/** Turns a file's names into entrants' ids. A new name becomes a guest, spelled as it first was. */
export class Guests {
  readonly #ids: Map<string, string>;
  /** A cache, since a file repeats each name many times and `entrantKey` is slow. */
  readonly #bySpelling = new Map<string, string>();
  readonly #new: Omit<NewGuest, 'closeTo'>[] = [];

  constructor(
    private readonly competition: Competition,
    private readonly known: readonly (readonly [id: string, name: string])[],
  ) {
    this.#ids = new Map(known.map(([id, name]) => [entrantKey(name), id]));
  }

  get count(): number {
    return this.#new.length;
  }

  idOf(name: string): string {
    const id = this.#bySpelling.get(name) ?? this.#findOrAdd(name);
    this.#bySpelling.set(name, id);
    return id;
  }

  #findOrAdd(name: string): string {
    const key = entrantKey(name);
    const known = this.#ids.get(key);
    if (known) return known;
    const id = idIn(this.competition, 'entrant', this.competition.head.seq, this.count);
    this.#ids.set(key, id);
    this.#new.push({ id, name });
    return id;
  }

  added(): NewGuest[] {
    const lookAlikes = new LookAlikes();
    if (this.count > 0) for (const [, name] of this.known) lookAlikes.add(name);
    return this.#new.map((guest) => ({ ...guest, closeTo: lookAlikes.add(guest.name) }));
  }
}
