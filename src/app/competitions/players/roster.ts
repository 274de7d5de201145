import { z } from 'zod';
import type { Competition } from '../../../competitions/competition.ts';
import { entrantKey } from '../../../competitions/entrants/names.ts';
import { readAccounts, readGuestNames, type Account } from '../../../store/competitions/names.ts';
import type { App } from '../../app.ts';
import { conflict } from '../../operations/problem.ts';

export const entrantRefSchema = z
  .strictObject({ id: z.string(), name: z.string().nullable().describe('Null once it is erased.') })
  .meta({ id: 'EntrantRef', description: 'An entrant, with their current name.' });

type Ref = z.infer<typeof entrantRefSchema>;

/** A competition's current names. They are looked up on every read, so an erased name disappears everywhere. */
export class Roster {
  /** The names of guests who were merged away, each with the entrant whom it stands for. */
  readonly #merged = new Map<string, { into: string; name: string }>();

  constructor(
    readonly competition: Competition,
    private readonly guests: ReadonlyMap<string, string>,
    private readonly players: ReadonlyMap<string, Account>,
  ) {
    for (const [key, name] of guests) {
      const [into = '', ...merged] = key.split('/');
      if (merged.length > 0) this.#merged.set(merged.at(-1) ?? '', { into, name });
    }
  }

  including(guests: readonly { id: string; name: string }[]): Roster {
    const all = new Map([...this.guests, ...guests.map(({ id, name }) => [id, name] as const)]);
    return new Roster(this.competition, all, this.players);
  }

  player(id: string): Ref {
    return { id, name: this.players.get(id)?.name ?? null };
  }

  entrant(id: string): Ref {
    const entrant = this.competition.entrants.get(id);
    const player = entrant?.status === 'invited' ? entrant.invitee : entrant?.player;
    return {
      id,
      name:
        (player ? this.players.get(player)?.name : this.guests.get(id)) ?? this.#merged.get(id)?.name ?? null,
    };
  }

  isSuspended(entrant: string): boolean {
    return this.players.get(this.competition.entrants.get(entrant)?.player ?? '')?.suspended ?? false;
  }

  /** A name for sentences and files. An erased entrant gets a placeholder that still tells them from the rest. */
  label(id: string): string {
    return this.entrant(id).name ?? `Entrant ${id.slice(1, 9)}`;
  }

  /** Every name of every entrant, as `[id, name]`. A guest who is linked or merged keeps their old name too. */
  spellings(): [string, string][] {
    const own = [...this.competition.entrants.keys()].flatMap((id) =>
      [...new Set([this.guests.get(id) ?? this.label(id), this.label(id)])].map((name): [string, string] => [
        id,
        name,
      ]),
    );
    const merged = [...this.#merged.values()].filter(({ into }) => this.competition.entrants.has(into));
    return [...merged.map(({ into, name }): [string, string] => [into, name]), ...own];
  }

  /** A results file knows entrants only by name, so no two may share one. */
  requireFree(name: string, except?: string): void {
    const key = entrantKey(name);
    const holder = this.spellings().find(([id, known]) => id !== except && entrantKey(known) === key);
    if (!holder) return;
    const advice = 'If that is a guest and the same person, an organiser can tie the guest to the player.';
    throw conflict('name-taken', `An entrant is already called ${holder[1]}. ${advice}`);
  }
}

/** `others` are players to name beside the organisers and the entrants. */
export async function rosterOf(
  app: Pick<App, 'database'>,
  competition: Competition,
  others: readonly string[] = [],
): Promise<Roster> {
  const { prisma } = app.database;
  const entered = [...competition.entrants.values()].flatMap(
    ({ player, invitee }) => player ?? invitee ?? [],
  );
  const [guests, players] = await Promise.all([
    readGuestNames(prisma, competition.id),
    readAccounts(prisma, [...competition.organisers, ...entered, ...others]),
  ]);
  return new Roster(competition, guests, players);
}
