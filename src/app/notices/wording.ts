import { entrantOf, sidesOf, type Entrant } from '../../competitions/competition.ts';
import { isForfeit, winnerOf, type Scoreline } from '../../competitions/matches/outcome.ts';
import { houseRulesText, type Difference } from '../../engine/game/house-rules.ts';
import { capitalised, counted, listed } from '../../text/words.ts';
import { houseRulesIn } from '../competitions/games/house-rules.ts';
import type { Roster } from '../competitions/players/roster.ts';
import type { GameSummary } from '../games/views/summary.ts';
import type { StoredFixture, StoredHappening } from './happening.ts';
import type { AccountNoticeType, StoredNotice } from './notice.ts';
import type { NamedCompetition } from './subjects.ts';

type Seat = GameSummary['seats'][number];

const REASONS = {
  points: 'on points',
  'wiped-out': 'by a wipe-out',
  conceded: 'by concession',
  'timed-out': 'on time',
};

export const ACCOUNT_NOTICE_TEXTS: Record<AccountNoticeType, string> = {
  'sign-in-link-made':
    'An operator made a sign-in link for your account. If you did not ask for one, check the links, passkeys, recovery code and tokens on your account page.',
  'sign-in-method-added':
    "Someone who signed in with an operator's link added a passkey or a recovery code to your account. If that was not you, remove it on your account page.",
  'operator-token-made':
    'An operator made a token for your account. If you did not ask for one, revoke it on your account page.',
  'service-restored':
    'The service was restored from a backup, so your latest moves and changes may be gone. Running games play on with a new deal. Check your games, and the tokens, passkeys and recovery code on your account page.',
  'recovery-code-used': 'Your recovery code was used to sign in, and is now spent. Make a new one.',
};

function nameOf({ player, bot }: Seat): string {
  return bot ? `the ${bot} bot` : (player?.name ?? 'a former player');
}

export function namesOf(seats: readonly Seat[]): string {
  return listed([...new Set(seats.filter(({ status }) => status !== 'open').map(nameOf))]);
}

function roundOf({ roster }: NamedCompetition, round: number): string {
  return roster.competition.roundNames.get(round) ?? `Round ${round}`;
}

/** "Winter League, Round 2: ", to start a sentence. */
function heading(competition: NamedCompetition | undefined, round?: number | null): string {
  if (!competition) return '';
  return `${competition.name}${round ? `, ${roundOf(competition, round)}` : ''}: `;
}

/** Whether one player, or one kind of bot, has both sides. */
function isOneOnBothSides([one, other]: readonly Seat[]): boolean {
  return other !== undefined && (one?.bot ?? one?.player?.id) === (other.bot ?? other.player?.id);
}

export function ending({ seats, result, scenarioName }: GameSummary): string {
  if (!result) return `The game of ${scenarioName} with ${namesOf(seats)} was cancelled.`;
  if (isOneOnBothSides(seats)) {
    const end =
      result.winner === null ? 'it was a draw' : `the ${result.winner} side won ${REASONS[result.reason]}`;
    return capitalised(`${namesOf(seats)} played both sides of ${scenarioName}, and ${end}.`);
  }
  const winner = seats.find(({ side }) => side === result.winner);
  const others = seats.filter((seat) => seat !== winner);
  const how = `${scenarioName} ${REASONS[result.reason]}`;
  if (winner)
    return capitalised(
      `${nameOf(winner)} ${others.length > 0 ? `beat ${namesOf(others)} at` : 'won'} ${how}.`,
    );
  return capitalised(
    `${namesOf(seats)} ${result.winner === null ? `drew at ${scenarioName}` : `lost ${how}`}.`,
  );
}

function outcome(
  roster: Roster,
  match: Pick<StoredFixture, 'home' | 'away'>,
  result: Scoreline | null,
): string {
  const [home, away] = [roster.label(match.home), roster.label(match.away ?? '')];
  if (!result) return `${home} and ${away} have no result now`;
  const winner = winnerOf(result.outcome);
  const points = result.scores ? [result.scores.home, result.scores.away] : [];
  const score = points.length > 0 ? ` ${(winner === 'away' ? points.toReversed() : points).join('–')}` : '';
  const forfeit = isForfeit(result.outcome);
  if (winner === null) return `${home} and ${away} ${forfeit ? 'both forfeited' : `drew${score}`}`;
  return `${winner === 'home' ? `${home} beat ${away}` : `${away} beat ${home}`}${forfeit ? ' by forfeit' : score}`;
}

export function gameHappeningText(
  { type }: StoredHappening,
  game: GameSummary,
  competition: NamedCompetition | undefined,
): string {
  const started = capitalised(`${namesOf(game.seats)} started a game of ${game.scenarioName}.`);
  const start = game.parent ? 'From a position in another game: ' : heading(competition);
  return start + (type === 'game-started' ? started : ending(game));
}

export function competitionHappeningText(
  { type, round, matches = [] }: StoredHappening,
  competition: NamedCompetition,
): string {
  const [match] = matches;
  if (type === 'round-published') {
    const played = matches.filter(({ away }) => away !== null).length;
    return `${heading(competition, round)}The pairings are published, with ${counted(played, 'match', 'matches')}.`;
  }
  if (type === 'round-withdrawn') return `${heading(competition, round)}The pairings are withdrawn.`;
  if (match) return `${heading(competition, round)}${outcome(competition.roster, match, match.result)}.`;
  return type === 'results-imported'
    ? `${heading(competition)}Results were imported from a file.`
    : `${competition.name} is a new competition.`;
}

const UNDO_ANSWERS: Partial<Record<StoredNotice['type'], string>> = {
  'undo-agreed': 'was agreed to',
  'undo-declined': 'was declined',
  'undo-lapsed': 'lapsed, since play went on',
};

/** A notice may be pushed to a phone, so it leaves a long list to the page that it links to. */
const MOST_HOUSE_RULES = 6;

function invitation(sentence: string, houseRules: readonly Difference[]): string {
  return [sentence, ...houseRulesText(houseRules, MOST_HOUSE_RULES)].join(' ');
}

export function gameNoticeText(
  { type }: StoredNotice,
  playerId: string,
  game: GameSummary,
  competition: NamedCompetition | undefined,
): string {
  const opponents = namesOf(game.seats.filter(({ player }) => player?.id !== playerId));
  const which = `${game.scenarioName}${opponents && ` against ${opponents}`}`;
  const start = heading(competition);
  if (type === 'your-turn') return `${start}Your move in ${which}.`;
  if (type === 'invited') return invitation(`${start}You are invited to play ${which}.`, game.houseRules);
  if (type === 'undo-requested') return `${start}You are asked to agree to a take-back in ${which}.`;
  const answer = UNDO_ANSWERS[type];
  if (answer) return `${start}Your request to take back in ${which} ${answer}.`;
  return start + (type === 'game-declined' ? `The invitation to ${which} was declined.` : ending(game));
}

const PLACES = {
  active: 'You have a place.',
  waiting: 'You are on the waiting list.',
  invited: 'You are invited again.',
  dropped: 'You have been dropped, and will not be paired.',
  none: 'You no longer have a place.',
};

/** For a notice that is about no one match. `me` is the reader's entrant. */
function entryText({ type, entrantId = '' }: StoredNotice, me: Entrant | undefined, roster: Roster): string {
  if (type === 'admitted')
    return `${entrantId === me?.id ? 'You were' : `${roster.label(entrantId)} was`} given a place from the waiting list.`;
  if (type === 'place-changed') return PLACES[me?.status ?? 'none'];
  if (type === 'result-changed') return 'Several of your results were recorded or changed.';
  if (type === 'cut-outdated')
    return 'The standings changed after the cut, so that someone in the knockout no longer qualified.';
  return 'An organiser has ruled on your score.';
}

function matchText(
  { type, matchId = '', entrantId }: StoredNotice,
  me: Entrant | undefined,
  roster: Roster,
): string {
  if (type === 'match-withdrawn')
    return `Your ${entrantId ? `match with ${roster.label(entrantId)}` : 'bye'} was withdrawn.`;
  const match = roster.competition.matches.get(matchId);
  const isMine = match !== undefined && sidesOf(match).some((id) => id === me?.id);
  if (type === 'match-dropout')
    return `${roster.label(entrantId ?? '')} dropped out before ${isMine ? 'playing you' : 'their match'}.`;
  if (!match || (type === 'paired' && !isMine)) return 'A match was withdrawn after you were told of it.';
  if (match.away === null) return match.bye === 'absent' ? 'You are marked absent.' : 'You have a bye.';
  const other = roster.label(match.home === me?.id ? match.away : match.home);
  if (type === 'paired') return `You are paired with ${other}.`;
  if (type === 'result-to-confirm') return `${other} has reported a result for you to confirm.`;
  if (type === 'result-changed') return `${outcome(roster, match, match.result)}.`;
  const pair = `${roster.label(match.home)} against ${roster.label(match.away)}`;
  if (type === 'result-disputed') return `The result of ${pair} was disputed.`;
  return `An organiser has ruled on your match with ${other}.`;
}

export function competitionNoticeText(
  notice: StoredNotice,
  playerId: string,
  competition: NamedCompetition,
): string {
  const { roster } = competition;
  if (notice.type === 'competition-invitation')
    return invitation(`You are invited to ${competition.name}.`, houseRulesIn(roster.competition));
  const me = entrantOf(roster.competition, playerId);
  return heading(competition, notice.round) + (notice.matchId ? matchText : entryText)(notice, me, roster);
}
