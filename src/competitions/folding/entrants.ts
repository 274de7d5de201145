import type { Entrant } from '../competition.ts';
import type { CompetitionEvent } from '../events.ts';
import { update, type Draft } from './draft.ts';

export function evolveEntrants(draft: Draft, { type, data }: CompetitionEvent): void {
  if (!('entrant' in data)) return;
  const id = data.entrant;
  const edit = (change: (entrant: Entrant) => Partial<Entrant>): void => update(draft.entrants, id, change);
  const clubSeq = 'club' in data && data.club !== null ? draft.head.seq : null;
  switch (type) {
    case 'entrant-added':
    case 'entrant-invited': {
      const place =
        type === 'entrant-added'
          ? ({ status: 'active', player: data.player, invitee: null } as const)
          : ({ status: 'invited', player: null, invitee: data.player } as const);
      draft.entrants.set(id, { id, clubSeq, requestedByes: [], droppedBy: null, ...place });
      // A cut enters its qualifiers in the commit that makes the competition.
      if (draft.cutFrom !== null && draft.head.at === draft.createdAt)
        draft.qualified = [...draft.qualified, id];
      break;
    }
    case 'entrant-waitlisted': {
      const { player } = data;
      // One who was invited keeps the club that they were invited for.
      const kept = clubSeq ?? draft.entrants.get(id)?.clubSeq ?? null;
      const place = { status: 'waiting', waitingSince: draft.head.seq, player, invitee: null } as const;
      draft.entrants.set(id, { id, clubSeq: kept, requestedByes: [], droppedBy: null, ...place });
      return;
    }
    case 'link-offered':
      return edit(() => ({ invitee: data.player }));
    case 'link-declined':
      return edit(() => ({ invitee: null }));
    case 'invitation-accepted':
      edit(({ invitee, status }) => ({
        player: invitee,
        invitee: null,
        status: status === 'invited' ? 'active' : status,
      }));
      break;
    case 'entrant-removed':
      draft.entrants.delete(id);
      return;
    case 'entrant-dropped':
      return edit(() => ({ status: 'dropped', droppedBy: data.by }));
    case 'entrant-admitted':
    case 'entrant-returned':
      edit(() => ({ status: 'active' }));
      break;
    case 'club-changed':
      return edit(() => ({ clubSeq }));
    case 'bye-requested':
      return edit(({ requestedByes }) => ({ requestedByes: [...requestedByes, data.number] }));
    case 'bye-withdrawn':
      return edit(({ requestedByes }) => ({ requestedByes: requestedByes.filter((n) => n !== data.number) }));
    case 'points-adjusted':
      draft.adjustments.push({ entrant: id, points: data.points, seq: draft.head.seq, at: draft.head.at });
      return;
    default:
      return;
  }
  const late = draft.starters && !draft.starters.includes(id);
  if (late && draft.entrants.get(id)?.status === 'active') draft.latecomers.add(id);
}
