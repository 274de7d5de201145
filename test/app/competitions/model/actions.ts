import type { Club } from './club.ts';
import { followDesk } from './desk.ts';
import { openMatches, playing, sidesOf, type View } from './view.ts';

/** Something that a person might do at any time. It may be refused, or find nothing to act on. */
type Action = (club: Club, view: View) => Promise<unknown> | undefined;

const OUTCOMES = ['home', 'away', 'draw', 'home-forfeits', 'away-forfeits', 'both-forfeit'];

const organise = (club: Club, view: View, method: string, rest: string, body?) =>
  club.send(club.organiser, method, view.path + rest, body);
const anyPlayer = (club: Club) => club.pick(club.players.filter(({ id }) => !club.suspended.has(id)));
const anyGuest = (club: Club, { entrants }: View) => club.pick(entrants.filter(({ player }) => !player));
const anyMatch = (club: Club, { matches }: View) => club.pick(matches.filter(({ away }) => away));
const anyName = (club: Club, { entrants }: View) =>
  (club.random() < 0.6 && club.pick(entrants)?.name?.toUpperCase()) || club.newName();

function anyResult(club: Club) {
  if (club.random() < 0.4) return { outcome: club.pick(OUTCOMES) };
  const [home, away] = [club.below(8), club.below(8)];
  return { outcome: home === away ? 'draw' : home > away ? 'home' : 'away', scores: { home, away } };
}

/** A request about an entrant of one of these statuses, from their player or from the organiser. */
const aboutEntrant =
  (statuses: string[], method: string, rest = '', body = (_club: Club, _view: View) => undefined): Action =>
  (club, view) => {
    const entrant = club.pick(view.entrants.filter(({ status }) => statuses.includes(status)));
    const who = (club.random() < 0.5 && club.playerOf(entrant)) || club.organiser;
    return entrant && club.send(who, method, `${view.path}/entrants/${entrant.id}${rest}`, body(club, view));
  };

export const ENTERING: Record<string, Action> = {
  enter(club, view) {
    const entered = view.entrants.map(({ player }) => player?.id);
    const player = club.pick(
      club.players.filter(({ id }) => !entered.includes(id) && !club.suspended.has(id)),
    );
    return player && club.send(player, 'POST', `${view.path}/entrants`, { player: 'me' });
  },
  addGuest: (club, view) => organise(club, view, 'POST', '/entrants', { name: club.newName() }),
};

const ENTRANTS: Record<string, Action> = {
  invite: (club, view) => organise(club, view, 'POST', '/entrants', { player: club.pick(club.players).id }),
  drop: aboutEntrant(['active'], 'POST', '/drop'),
  return: aboutEntrant(['dropped'], 'POST', '/return'),
  leave: aboutEntrant(['active', 'waiting', 'dropped'], 'DELETE'),
  askForBye: aboutEntrant(['active'], 'POST', '/byes', (_club, { competition }) => ({
    round: (competition.currentRound ?? 0) + 1,
  })),
  changeCap: (club, view) => organise(club, view, 'PATCH', '', { maxEntrants: 3 + club.below(5) }),
  renameGuest(club, view) {
    const guest = anyGuest(club, view);
    return guest && organise(club, view, 'PATCH', `/entrants/${guest.id}`, { name: anyName(club, view) });
  },
  merge(club, view) {
    const guest = anyGuest(club, view);
    const into = club.pick(view.entrants)?.id;
    return guest && organise(club, view, 'POST', `/entrants/${guest.id}/merge`, { into });
  },
};

const ACCOUNTS: Record<string, Action> = {
  rename(club, view) {
    const player = anyPlayer(club);
    const name = anyName(club, view);
    if (player && club.random() < 0.7) return club.send(player, 'PATCH', '/v1/me', { name });
    return club.send(club.operator, 'PATCH', `/v1/admin/players/${club.pick(club.players).id}`, { name });
  },
  suspendOrRestore(club, view) {
    const waiting = view.entrants.find(({ status, player }) => status === 'waiting' && player);
    const { id } = waiting?.player ?? club.pick(club.players);
    const verb = club.suspended.delete(id) ? 'restore' : 'suspend';
    if (verb === 'suspend') club.suspended.add(id);
    return club.send(club.operator, 'POST', `/v1/admin/players/${id}/${verb}`, {});
  },
  erase(club) {
    const player = anyPlayer(club);
    if (!player || club.players.length < 5) return undefined;
    club.players = club.players.filter((each) => each !== player);
    return club.send(player, 'DELETE', '/v1/me');
  },
};

const RESULTS: Record<string, Action> = {
  report(club, view) {
    const match = club.pick(openMatches(view));
    const sides = view.entrants.filter(({ id }) => match && sidesOf(match).includes(id));
    const player = club.playerOf(sides.find(({ id }) => id !== match.report?.by.id));
    if (!player) return undefined;
    const path = `${view.path}/matches/${match.id}`;
    if (!match.report) return club.send(player, 'PUT', `${path}/result`, anyResult(club));
    return club.send(player, 'POST', `${path}/${club.pick(['confirm', 'dispute'])}`);
  },
  correct(club, view) {
    const match = anyMatch(club, view);
    return match && organise(club, view, 'PUT', `/matches/${match.id}/result`, anyResult(club));
  },
  undo(club, view) {
    const match = anyMatch(club, view);
    return match && organise(club, view, 'DELETE', `/matches/${match.id}${club.pick(['', '/result'])}`);
  },
  adjust(club, view) {
    const penalty = { entrant: club.pick(view.entrants)?.id, points: club.below(9) - 4, reason: 'Painting' };
    return organise(club, view, 'POST', '/adjustments', penalty);
  },
  /** The results of the open matches, or else one match that may bring in a new name. */
  import(club, view) {
    const fresh = { round: view.competition.currentRound, home: club.pick(playing(view)), away: {} };
    const open = openMatches(view);
    const rows = (open.length > 0 ? open : [fresh]).map(({ round, home, away }) =>
      [round, home?.name, away.name ?? anyName(club, view), club.pick(['5-0', '1-2'])].join(),
    );
    const file = ['round,home,away,result', ...rows].join('\n');
    return club.send(club.organiser, 'POST', `${view.path}/results`, file, { 'content-type': 'text/csv' });
  },
};

const ROUNDS: Record<string, Action> = {
  withdraw(club, view) {
    const { currentRound } = view.competition;
    return currentRound ? organise(club, view, 'DELETE', `/rounds/${currentRound}`) : undefined;
  },
  pairEarly(club, view) {
    const step = view.competition.nextStep;
    return step?.canPair ? organise(club, view, 'POST', '/rounds', { number: step.round }) : undefined;
  },
  async cut(club, view) {
    if (!club.format.cut || club.views.length > 1 || !view.competition.hasResults) return;
    const { status, body } = await organise(club, view, 'POST', '/cut', { ...club.format.cut, force: true });
    if (status !== 201) return;
    await club.follow(body);
    club.qualified = club.views[1].entrants.map(({ id }) => id);
  },
};

/** Moves the event on: by the desk's next step, or in a league or a ladder by one more match or attempt. */
const proceed: Action = (club, view) => {
  if (view.competition.nextStep) return followDesk(club, view);
  const [home, away] = [club.pick(playing(view))?.id, club.pick(playing(view))?.id];
  if (view.competition.format === 'ladder')
    return organise(club, view, 'POST', '/attempts', { entrant: home, score: club.below(20) });
  const result = club.random() < 0.6 ? anyResult(club) : undefined;
  return organise(club, view, 'POST', '/matches', { home, away, result });
};

/** Only where there are groups, so that the other formats do not spend steps on refusals. */
export const moveToGroup = aboutEntrant(['active'], 'PATCH', '', (club) => ({ group: 1 + club.below(2) }));

const times = (count: number, action: Action) => Array<Action>(count).fill(action);

/** The commoner ones are here several times. */
export const ACTIONS = [
  ...[ENTERING, ENTRANTS, ACCOUNTS, RESULTS, ROUNDS].flatMap(Object.values),
  ...times(12, proceed),
  ...times(3, RESULTS.report),
  ...[ENTERING.enter, ENTRANTS.drop, RESULTS.correct, ROUNDS.withdraw, ROUNDS.cut],
];
