import { ok } from '../../../support/games.ts';
import type { Club } from './club.ts';
import { openMatches, playing, type View } from './view.ts';

/** Does what the competition's `nextStep` says, as the desk's button would, and requires that it is accepted. */
export async function followDesk(club: Club, view: View) {
  const { action, round } = view.competition.nextStep;
  const send = (method: string, rest: string, body?) =>
    ok(club.send(club.organiser, method, view.path + rest, body));
  const rule = (match, outcome: string) => send('PUT', `/matches/${match.id}/result`, { outcome });
  const open = openMatches(view);

  switch (action) {
    case 'add-entrants':
      return send('POST', '/entrants', { name: club.newName() });
    case 'pair':
    case 'pair-again':
      return send('POST', '/rounds', { number: round });
    case 'pair-by-hand': {
      const ids = playing(view).map(({ id }) => id);
      const matches = ids.flatMap((home, index) => (index % 2 === 0 ? { home, away: ids[index + 1] } : []));
      return send('PUT', `/rounds/${round}`, { matches });
    }
    case 'discard-draft':
      return send('DELETE', `/rounds/${round}`);
    case 'publish':
      return send('POST', `/rounds/${round}/publish`);
    case 'settle-disputes':
      return send('POST', `/matches/${open.find(({ status }) => status === 'disputed').id}/confirm`);
    case 'settle-dropouts': {
      const match = open.find(({ dropouts }) => dropouts.length > 0);
      const { id, home, away, dropouts, substitute } = match;
      const side = dropouts[0].id === home.id ? 'home' : 'away';
      if (!substitute) return rule(match, dropouts.length > 1 ? 'both-forfeit' : `${side}-forfeits`);
      return send('POST', '/matches', { home: home.id, away: away.id, [side]: substitute.id, replaces: id });
    }
    case 'enter-results':
      return rule(open[0], club.pick(['home', 'away', 'home', 'away', 'draw']));
    case 'decide-draws': {
      const latest = new Map(view.matches.map((match) => [`${match.round} ${match.table}`, match]));
      const drawn = [...latest.values()].findLast(({ result }) => result?.outcome === 'draw');
      return send('POST', `/matches/${drawn.id}/replay`);
    }
    case 'finish':
      return undefined;
    default:
      throw new Error(`The model does not know how to ${action}.`);
  }
}
