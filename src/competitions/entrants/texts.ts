import type { Adjustment, Entrant } from '../competition.ts';
import type { CompetitionEvent } from '../events.ts';

/**
 * Clubs and the reasons for adjustments, by the `seq` of the event that gave each. They can identify a person, so they
 * are kept beside the events, where they can be erased. The stored event has an empty string in their place.
 */
export type Texts = ReadonlyMap<number, string>;

/** Stands for a reason that has been erased. It is not blank, because a results file must give one. */
export const ERASED_REASON = '(erased)';

/** The club or the reason that an event holds, and the entrant whom it is about. */
export function textIn({ data }: CompetitionEvent): { entrant: string; text: string } | undefined {
  if ('reason' in data) return { entrant: data.entrant, text: data.reason };
  return 'club' in data && data.club !== null ? { entrant: data.entrant, text: data.club } : undefined;
}

/** The event with `text` in place of its club or its reason. An event that has neither is returned as it is. */
export function withText(event: CompetitionEvent, text: string): CompetitionEvent {
  switch (event.type) {
    case 'points-adjusted':
      return { type: event.type, data: { ...event.data, reason: text } };
    case 'club-changed':
      return event.data.club === null ? event : { type: event.type, data: { ...event.data, club: text } };
    case 'entrant-added':
    case 'entrant-invited':
    case 'entrant-waitlisted':
      return event.data.club === null ? event : { type: event.type, data: { ...event.data, club: text } };
    default:
      return event;
  }
}

export function clubOf({ clubSeq }: Entrant, texts: Texts): string | null {
  return clubSeq === null ? null : (texts.get(clubSeq) ?? null);
}

export function reasonOf({ seq }: Adjustment, texts: Texts): string {
  return texts.get(seq) ?? ERASED_REASON;
}
