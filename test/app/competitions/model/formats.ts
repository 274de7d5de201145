import { expect } from 'vitest';
import { playing, sidesOf, type View } from './view.ts';

/** A point for a narrow loss and none for a heavy one, so that the recount has something to get wrong. */
const BONUS_POINTS = { points: { win: 3, draw: 2, loss: 1 }, margins: [{ atLeast: 4, win: 4, loss: 0 }] };

/** The kinds of competition that the model runs. To put another under test, add it here. */
export const FORMATS = [
  { name: 'Swiss', settings: { format: 'swiss', rounds: 4, ...BONUS_POINTS }, cut: { size: 3 } },
  { name: 'Swiss with no set rounds', settings: { format: 'swiss', maxEntrants: 4 }, cut: { size: 2 } },
  { name: 'round robin', settings: { format: 'round-robin' }, cut: { size: 4 } },
  {
    name: 'double round robin',
    settings: { format: 'round-robin', legs: 2, maxEntrants: 3 },
    cut: { size: 2 },
  },
  { name: 'knockout', settings: { format: 'knockout' } },
  { name: 'double elimination', settings: { format: 'double-elimination' } },
  {
    name: 'groups',
    settings: { format: 'round-robin', groups: 2, maxEntrants: 7 },
    cut: { perGroup: 2, format: 'double-elimination' },
  },
  { name: 'league', settings: { format: 'league', rated: true, ...BONUS_POINTS }, cut: { size: 2 } },
  { name: 'ladder', settings: { format: 'ladder' }, cut: { size: 2 } },
];

/** By format, what must be so once the desk says that the event is over. */
export const ENDINGS = {
  'round-robin'(view: View) {
    const groupOf = (id: string) => view.entrants.find((entrant) => entrant.id === id).group;
    expect(view.matches.filter((match) => new Set(sidesOf(match).map(groupOf)).size > 1)).toEqual([]);
    for (const one of playing(view))
      for (const other of playing(view).filter(({ seed, group }) => seed > one.seed && group === one.group)) {
        const met = view.matches.filter((match) =>
          [one, other].every(({ id }) => sidesOf(match).includes(id)),
        );
        expect(met.length, `${one.name} v ${other.name}`).toBeGreaterThanOrEqual(view.competition.legs);
      }
  },
  swiss({ competition }: View) {
    expect(competition.currentRound).toBeGreaterThanOrEqual(competition.rounds ?? 1);
  },
  knockout(view: View) {
    const last = view.matches.filter(({ round }) => round === view.competition.currentRound);
    const ties = [...new Map(last.map((match) => [match.table, match])).values()];
    expect(ties.filter(({ result }) => result?.outcome === 'draw')).toEqual([]);
    const winners = ties.flatMap(({ home, away, result }) => {
      if (!away || ['home', 'away-forfeits'].includes(result.outcome)) return home.id;
      return result.outcome === 'both-forfeit' ? [] : away.id;
    });
    expect(playing(view).filter(({ id }) => winners.includes(id)).length).toBeLessThanOrEqual(1);
  },
  /** Of those in the last round, at most one who is still playing has a life left. A double forfeit costs both. */
  'double-elimination'(view: View) {
    const last = view.matches.filter(({ round }) => round === view.competition.currentRound);
    // A file can give an extra match to someone whom the bracket does not hold.
    const seeded = view.matches.filter(({ round }) => round === 1).flatMap(sidesOf);
    const finalists = last
      .filter(({ result }) => result?.outcome !== 'both-forfeit')
      .flatMap(sidesOf)
      .filter((id) => seeded.includes(id));
    const alive = view.standings.filter(
      ({ entrant, status, lost }) => finalists.includes(entrant.id) && status === 'active' && lost < 2,
    );
    expect(alive.length).toBeLessThanOrEqual(1);
  },
};
