import { jcs } from '../../engine/record/digest.ts';
import type { Competition, ScheduledRound } from '../competition.ts';
import { refuse, type EventsOrRefusal } from '../refusal.ts';

type Terms = Pick<Competition, 'scenario' | 'rulesVersion'>;

/** What a round's games are played on: its own scenario, or else the competition's. */
export function scenarioOfRound(competition: Competition, round: number | null): Terms {
  const own = round === null ? undefined : competition.schedule.get(round);
  const { scenario, rulesVersion = 1 } = own?.scenario ? own : competition;
  return { scenario, rulesVersion };
}

/** Changes a round's date, its scenario or both. What `changes` leaves out stays. */
export function scheduleRound(
  competition: Competition,
  by: string,
  number: number,
  changes: Partial<ScheduledRound>,
): EventsOrRefusal {
  const { format, rounds } = competition.settings;
  if (format === 'ladder') return refuse('wrong-format', 'A ladder has no rounds.');
  const was = competition.schedule.get(number) ?? { date: null, scenario: null };
  const now = { ...was, ...changes };
  if (jcs(now) === jcs(was)) return [];
  if (number > (rounds ?? number) && (now.date ?? now.scenario) !== null)
    return refuse('no-such-round', `The last round is ${rounds}.`);
  if (jcs(now.scenario) !== jcs(was.scenario) && roundsWithGames(competition).includes(number))
    return refuse('wrong-status', `The games of round ${number} are made, so its scenario cannot change.`);
  return [{ type: 'round-scheduled', data: { by, number, ...now } }];
}

/** The rounds whose scenario is fixed, in order. */
export function roundsWithGames({ matches }: Competition): number[] {
  const rounds = [...matches.values()].flatMap(({ round, game }) => (game === null ? [] : (round ?? [])));
  return [...new Set(rounds)].sort((a, b) => a - b);
}
