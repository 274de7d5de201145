import { sha256 } from '../../../engine/record/digest.ts';
import { idIn, type Competition } from '../../competition.ts';
import { LookAlikes, entrantKey } from '../../entrants/names.ts';
import { withoutCounter } from '../cells/names.ts';

export interface NewGuest {
  readonly id: string;
  readonly name: string;
  /** A known name, or an earlier new one, that this may be a misspelling of. */
  readonly closeTo: string | null;
}

/** What a competition knows its entrants by. */
export interface KnownNames {
  /** Every current name of every entrant, as `[id, name]`. */
  readonly spellings: readonly (readonly [id: string, name: string])[];
  /** The entrants whose names are erased. */
  readonly erased: ReadonlySet<string>;
  /** The entrant whom each name in an earlier file stood for, by the name's digest. */
  readonly filed: ReadonlyMap<string, string>;
}

export interface Lookup {
  /** A name that has changed hands stands for whoever it did in earlier files. */
  readonly preferFiled?: boolean | undefined;
  readonly dropCounters?: boolean | undefined;
  /** The entrants whom some names stand for, whatever else is known, by `entrantKey`. */
  readonly aliases?: ReadonlyMap<string, string>;
}

/** A file's name for someone is kept only as this, so that it can be recognised after it has been erased. */
export function nameDigest(competition: Pick<Competition, 'id'>, name: string): string {
  return sha256(JSON.stringify([competition.id, entrantKey(name)])).slice(0, 32);
}

/** Turns a file's names into entrants' ids. A new name becomes a guest, spelled as it first was. */
export class Guests {
  /** Each name that has been asked about, with its entrant. */
  readonly ids = new Map<string, string>();
  /** The names that stood for one entrant in an earlier file, and now belong to another. */
  readonly contested = new Set<string>();
  readonly #current: Map<string, string>;
  readonly #uncounted: Map<string, string>;
  readonly #new: Omit<NewGuest, 'closeTo'>[] = [];

  constructor(
    private readonly competition: Competition,
    private readonly known: KnownNames,
    private readonly lookup: Lookup,
  ) {
    const keyed = (spell: (name: string) => string): Map<string, string> =>
      new Map(known.spellings.map(([id, name]) => [entrantKey(spell(name)), id]));
    this.#current = keyed((name) => name);
    this.#uncounted = lookup.dropCounters ? keyed(withoutCounter) : new Map();
  }

  get count(): number {
    return this.#new.length;
  }

  idOf(name: string): string {
    const id = this.ids.get(name) ?? this.lookup.aliases?.get(entrantKey(name)) ?? this.#findOrAdd(name);
    this.ids.set(name, id);
    return id;
  }

  added(): NewGuest[] {
    const lookAlikes = new LookAlikes();
    if (this.count > 0) for (const [, name] of this.known.spellings) lookAlikes.add(name);
    return this.#new.map((guest) => ({ ...guest, closeTo: lookAlikes.add(guest.name) }));
  }

  #find(name: string): string | undefined {
    const current = this.#current.get(entrantKey(name));
    const entrant = this.known.filed.get(nameDigest(this.competition, name));
    const filed = this.competition.entrants.has(entrant ?? '') ? entrant : undefined;
    if (filed && current && filed !== current) this.contested.add(name);
    return this.lookup.preferFiled ? (filed ?? current) : (current ?? filed);
  }

  #findOrAdd(written: string): string {
    const name = this.lookup.dropCounters ? withoutCounter(written) : written;
    const known =
      this.#find(written) ??
      (name === written ? undefined : this.#find(name)) ??
      this.#uncounted.get(entrantKey(name));
    if (known) return known;
    const id = idIn(this.competition, 'entrant', this.competition.head.seq, this.count);
    this.#current.set(entrantKey(name), id);
    this.#new.push({ id, name });
    return id;
  }
}
