import { beforeAll, describe, expect, test } from 'vitest';
import { venue } from '../../../support/competition.ts';
import { DATABASES } from '../../../support/database.ts';
import { operatorOf } from '../../../support/operator.ts';
import { ACTIONS, ENTERING, moveToGroup } from './actions.ts';
import { checkEnd, checkStep, cutIsStillRight } from './checks.ts';
import { Club } from './club.ts';
import { followDesk } from './desk.ts';
import { ENDINGS, FORMATS } from './formats.ts';
import { look } from './view.ts';

const FIRST_SEED = Number(process.env.MODEL_SEED ?? 1);
const SEEDS = Array.from({ length: Number(process.env.MODEL_RUNS ?? 1) }, (_, run) => FIRST_SEED + run);
const STEPS = 50;
/** Far more than any of these events needs, so that a desk that goes round in circles fails. */
const MOST_TO_FINISH = 300;

/** Takes one step in one of the club's competitions, and checks them all. */
async function step(club: Club, action, index: number) {
  const { accepted } = club;
  await action(club, club.views[index]);
  // If a refused request changed anything, the checks of the next step find it.
  if (club.accepted === accepted) return;
  const before = club.views;
  club.views = await Promise.all(before.map(({ path }) => look(club.organiser, path)));
  for (const [each, view] of club.views.entries()) await checkStep(club, before[each], view);
  cutIsStillRight(club);
}

async function finish(club: Club, index: number) {
  const { format, nextStep } = club.views[index].competition;
  if (!nextStep) return;
  for (let count = 0; club.views[index].competition.nextStep.action !== 'finish'; count += 1) {
    expect(count, 'steps to finish').toBeLessThan(MOST_TO_FINISH);
    await step(club, followDesk, index);
  }
  await checkEnd(club, club.views[index]);
  ENDINGS[format](club.views[index]);
}

describe('an organiser and their players do anything, in any order', { timeout: 120_000 }, () => {
  const here = venue(DATABASES.at(-1));
  let operator;
  beforeAll(async () => void (operator = await operatorOf(here.service)));

  const runs = SEEDS.flatMap((seed) => FORMATS.map((format) => [`${format.name} ${seed}`, format] as const));
  test.each(runs)('%s', async (seed, format) => {
    const club = new Club(here.service, operator, format, seed);
    const actions = format.settings.groups ? [...ACTIONS, moveToGroup, moveToGroup, moveToGroup] : ACTIONS;
    await club.open();
    try {
      for (let count = 4 + club.below(5); count > 0; count -= 1)
        await step(club, club.random() < 0.7 ? ENTERING.enter : ENTERING.addGuest, 0);
      for (let count = 0; count < STEPS; count += 1)
        await step(club, club.pick(actions), club.below(club.views.length));
      for (const index of club.views.keys()) await finish(club, index);
    } catch (error) {
      error.message += `\n\nAfter these requests:\n${club.log.join('\n')}`;
      throw error;
    }
  });
});
