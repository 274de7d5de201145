import { jcs } from '../engine/record/digest.ts';
import { fault, type Fault } from '../validation/faults.ts';
import { hasResults, publishedRounds, type Competition } from './competition.ts';
import { refuse, type EventsOrRefusal } from './refusal.ts';
import type { CompetitionEvent } from './events.ts';
import { ENTRANT_LIMITS, type Choices, type Points, type Settings } from './settings.ts';

const BELONGS_TO = { legs: 'round-robin', groups: 'round-robin', attempts: 'ladder' } as const;

/** Choices that contradict each other. `seats` is how many the scenario has, or null with no scenario. */
export function faultsInChoices(choices: Choices, seats: number | null): Fault[] {
  const { format, tieBreaks = [], margins = [], games = 'none' } = choices;
  const needed = format === 'ladder' ? 1 : 2;
  const faults = (['legs', 'groups', 'attempts'] as const)
    .filter((field) => choices[field] != null && format !== BELONGS_TO[field])
    .map((field) => fault([field], `applies only to the format ${BELONGS_TO[field]}`));
  tieBreaks.forEach((name, index) => {
    if (tieBreaks.indexOf(name) < index) faults.push(fault(['tieBreaks', index], `repeats ${name}`));
  });
  margins.forEach(({ atLeast }, index) => {
    if (margins.findIndex((each) => each.atLeast === atLeast) < index)
      faults.push(fault(['margins', index, 'atLeast'], `repeats ${atLeast}`));
  });
  if ((choices.maxEntrants ?? 0) > ENTRANT_LIMITS[format])
    faults.push(fault(['maxEntrants'], `must be at most ${ENTRANT_LIMITS[format]} in a ${format}`));
  if (seats === null && games !== 'none') faults.push(fault(['scenario'], `is required for ${games} games`));
  if (seats !== null && seats !== needed)
    faults.push(
      fault(['scenario'], `must be for ${needed === 1 ? 'one player' : 'two players'} in a ${format}`),
    );
  if (choices.rated && format === 'ladder')
    faults.push(fault(['rated'], 'cannot be true in a ladder, where nobody has an opponent'));
  return faults;
}

/**
 * Applies `changes`. Unless they are set too, a bye that equalled a win follows the win, and a requested bye that
 * equalled a draw follows the draw.
 */
export function changedPoints(was: Points, changes: Partial<Points> = {}): Points {
  const { win, draw } = { ...was, ...changes };
  return {
    ...was,
    bye: was.bye === was.win ? win : was.bye,
    requestedBye: was.requestedBye === was.draw ? draw : was.requestedBye,
    ...changes,
  };
}

export function changeSettings(competition: Competition, by: string, settings: Settings): EventsOrRefusal {
  const played = Math.max(0, ...publishedRounds(competition).keys());
  if (settings.rounds !== competition.settings.rounds && (settings.rounds ?? played) < played)
    return refuse('wrong-status', `Round ${played} is published, so there cannot be fewer rounds than that.`);
  if (settings.rated !== competition.settings.rated && hasResults(competition))
    return refuse('wrong-status', 'A match has a result, so it is too late to change `rated`.');
  if ((settings.groups ?? null) !== (competition.settings.groups ?? null) && competition.matches.size > 0)
    return refuse('wrong-status', 'Matches are published, so it is too late to change `groups`.');
  const same = jcs(settings) === jcs(competition.settings);
  return same ? [] : [{ type: 'settings-changed', data: { by, settings } }];
}

export function addOrganiser(competition: Competition, by: string, organiser: string): EventsOrRefusal {
  return competition.organisers.includes(organiser)
    ? []
    : [{ type: 'organiser-added', data: { by, organiser } }];
}

/** `by` is an operator of the service, who need not be an organiser. */
export function appointOrganiser(
  competition: Competition,
  by: string,
  organiser: string,
): CompetitionEvent[] {
  return competition.organisers.includes(organiser)
    ? []
    : [{ type: 'organiser-appointed', data: { by, organiser } }];
}

export function removeOrganiser(competition: Competition, by: string, organiser: string): EventsOrRefusal {
  if (!competition.organisers.includes(organiser)) return [];
  if (competition.organisers.length === 1)
    return refuse('last-organiser', 'A competition needs an organiser. Add another first.');
  return [{ type: 'organiser-removed', data: { by, organiser } }];
}
