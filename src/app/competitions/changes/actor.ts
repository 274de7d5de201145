import type { Competition, Entrant, Match } from '../../../competitions/competition.ts';
import { readNames } from '../../../store/players/players.ts';
import { fault } from '../../../validation/faults.ts';
import type { App } from '../../app.ts';
import type { Caller } from '../../operations/operation.ts';
import { conflict, forbidden, invalid, notFound } from '../../operations/problem.ts';

export function entrantIn(competition: Competition, id: string): Entrant {
  const entrant = competition.entrants.get(id);
  if (!entrant) throw notFound('entrant');
  return entrant;
}

export function matchIn(competition: Competition, id: string): Match {
  const match = competition.matches.get(id);
  if (match) return match;
  for (const [number, { pairings }] of competition.drafts)
    if (pairings.some((pairing) => pairing.match === id))
      throw conflict(
        'wrong-status',
        `That match is in the draft of round ${number}. Publish the round first.`,
      );
  throw notFound('match');
}

/** A caller who is about to change a competition, with the checks of what they may do in it. */
export class Actor {
  readonly id: string;
  readonly isOrganiser: boolean;

  constructor(
    readonly app: App,
    readonly competition: Competition,
    readonly caller: Caller,
  ) {
    this.id = caller.playerId;
    this.isOrganiser = competition.organisers.includes(this.id) && caller.scopes.includes('organise');
  }

  requireOrganiser(): void {
    if (!this.isOrganiser) throw forbidden('Only an organiser of this competition may do that.');
  }

  /** The caller must be `player`, with a token that may play. */
  requireToBe(player: string | null, detail: string): void {
    if (player !== this.id) throw forbidden(detail);
    this.requirePlayScope();
  }

  private requirePlayScope(): void {
    if (!this.caller.scopes.includes('play')) throw forbidden('This needs a token with the "play" scope.');
  }

  /** An entrant whom the caller may act for: their own, or any if they are an organiser. */
  managedEntrant(id: string): Entrant {
    const entrant = entrantIn(this.competition, id);
    if (!this.isOrganiser) this.requireToBe(entrant.player, 'Only that entrant or an organiser may do that.');
    return entrant;
  }

  /** Which of the two sides the caller is. */
  sideIn({ home, away }: Pick<Match, 'home' | 'away'>): string {
    const side = this.competition.entrants.get(home)?.player === this.id ? home : (away ?? home);
    this.requireToBe(
      entrantIn(this.competition, side).player,
      'A player can speak only for their own match.',
    );
    return side;
  }

  /** The entrant that a field of the request names. */
  entrantAt(path: readonly PropertyKey[], id: string): Entrant {
    const entrant = this.competition.entrants.get(id);
    if (!entrant) throw invalid([fault(path, 'is not the id of an entrant of this competition')]);
    return entrant;
  }

  playerId(idOrMe: string): string {
    return idOrMe === 'me' ? this.id : idOrMe;
  }

  /** The player that the request's `player` field names. */
  async player(idOrMe: string): Promise<{ id: string; name: string }> {
    const id = this.playerId(idOrMe);
    const name = (await readNames(this.app.database.prisma, [id])).get(id);
    if (name === undefined) throw invalid([fault(['player'], 'is neither "me" nor the id of a player')]);
    return { id, name };
  }

  /** The same, to be made an entrant. One's own place needs no accepting, so it takes a token that may play. */
  async playerToEnter(idOrMe: string): Promise<{ id: string; name: string }> {
    if (this.playerId(idOrMe) === this.id) this.requirePlayScope();
    return this.player(idOrMe);
  }
}
