import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { HouseRules } from '../rules/house-rules.tsx';
import { useCurrent, type Competition } from './current.ts';

/** A round's date is a day on the calendar, the same in every time zone. */
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** A round's date and scenario, as far as it has them. */
export function detailsOfRound({ schedule, scenario }: Competition, number: number | null): string {
  const { date, scenarioName } = schedule.find((round) => round.number === number) ?? {};
  return [date && DAY.format(new Date(date)), scenarioName ?? scenario?.name].filter(Boolean).join(' · ');
}

/** The description, the house rules and the schedule. They start open for a visitor who has yet to enter. */
export function About(): VNode | null {
  const { competition, me, organising } = useCurrent();
  const { description, schedule, houseRules } = competition;
  const hasHouseRules = [competition, ...schedule].some((each) => each.houseRules.length > 0);
  const [open, setOpen] = useState(!me && !organising);
  if (description === null && schedule.length === 0 && !hasHouseRules) return null;
  return (
    <details class="about no-print" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>About this event{hasHouseRules && ' and its house rules'}</summary>
      <div class="stack tight">
        {description !== null && <p dir="auto">{description}</p>}
        <HouseRules of={houseRules} />
        {schedule.length > 0 && (
          <ul class="plain">
            {schedule.map(({ number, scenarioName, houseRules: ofRound }) => (
              <li key={number}>
                <b>Round {number}</b>: {detailsOfRound(competition, number)}
                {scenarioName !== null && (
                  <HouseRules of={ofRound} title={`House rules of round ${number}`} />
                )}
                {scenarioName !== null &&
                  ofRound.length === 0 &&
                  houseRules.length > 0 &&
                  ' · by the rulebook'}
              </li>
            ))}
          </ul>
        )}
      </div>
    </details>
  );
}
