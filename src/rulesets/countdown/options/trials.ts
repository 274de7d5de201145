import { cardName, isJoker, isRed, valueOf, type Card } from '../../../engine/chance/cards.ts';
import { remainingIn } from '../../../engine/game/ruleset.ts';
import { flipTrials, trialOf, type Outcome, type Trial } from '../../../engine/luck/trial.ts';
import { capitalised, counted, listed } from '../../../text/words.ts';
import type { Activation, CommandOf } from '../commands.ts';
import { diceText, meanRoll, totalOf, type Dice } from '../dice.ts';
import { distance, inchesText, rounded, within } from '../geometry/point.ts';
import { chargeDice, gapBetween } from '../rules/charge.ts';
import { outcomeOf, type Test } from '../rules/flip.ts';
import { intentOf, testOf } from '../rules/intent.ts';
import { weaponOf, woundsToKill } from '../rules/shoot.ts';
import { firstSide, sideOf } from '../scenario/field.ts';
import type { Position, Step } from '../shapes.ts';
import type { Soldier } from '../soldier.ts';
import { DECK, soldierOf } from '../state.ts';
import { chancesOf, chargeKills, reaches } from './chances.ts';
import { tallyIn } from './odds.ts';

/** An activation that took a test (C10), and all that came of it. */
interface Attempt {
  readonly steps: readonly Step[];
  readonly before: Position;
  readonly soldier: Soldier;
  readonly test: Test;
  readonly outcome: ReturnType<typeof outcomeOf>;
}

const OUTCOME_WORDS = { success: 'a success', failure: 'a failure', joker: 'the joker result' };

export function trials(steps: readonly Step[]): Trial[] {
  return [...activationTrials(steps), ...steps.flatMap(initiativeTrials)];
}

function activationTrials(steps: readonly Step[]): Trial[] {
  const [first] = steps;
  if (first?.event.type !== 'declared') return [];
  const { side, command } = first.event.data;
  const { seq, before } = first;
  if (!('soldier' in command)) return [];
  const test = testOf(before.state, command);
  if (!test) return [];

  const cards = flipsFor(steps, 'test').map(({ card }) => card);
  const soldier = soldierOf(before.state, command.soldier);
  const attempt = { steps, before, soldier, test, outcome: outcomeOf(cards, test) };
  const { chance, text, ...outcome } =
    command.type === 'charge' ? chargeOutcome(attempt, command) : testOutcome(attempt);
  const story = `${intentOf(before.state, command)}. ${capitalised(listed(cards.map(cardName)))}: ${text}.`;
  return [
    trialOf({ seq, side, kind: 'attempt' }, chance, { ...outcome, text: story }),
    ...followUps(attempt, command),
  ];
}

function flipsFor(steps: readonly Step[], purpose: string): { step: Step; card: Card }[] {
  return steps.flatMap((step) => {
    const { event } = step;
    return event.type === 'card-flipped' && event.data.purpose === purpose && event.data.card
      ? [{ step, card: event.data.card }]
      : [];
  });
}

function rollsFor(steps: readonly Step[], purpose: string): { seq: number; face: number }[] {
  return steps.flatMap(({ seq, event }) =>
    event.type === 'die-rolled' && event.data.purpose === purpose ? [{ seq, face: event.data.face }] : [],
  );
}

function testOutcome({ before, test, outcome }: Attempt): Outcome & { chance: number } {
  const chances = chancesOf(tallyIn(before), test);
  const text = OUTCOME_WORDS[outcome];
  return { chance: chances.success, succeeds: outcome === 'success', probability: chances[outcome], text };
}

/** C21 and C27: a charge is one trial, with its dice and any gurkha's card. It succeeds only if the target dies. */
function chargeOutcome(attempt: Attempt, command: CommandOf<'charge'>): Outcome & { chance: number } {
  const { steps, before, soldier, test, outcome } = attempt;
  const { field } = before.state;
  const target = soldierOf(before.state, command.target);
  const { kill } = chargeKills(field, tallyIn(before), test, soldier, target);
  const tested = testOutcome(attempt);
  if (outcome !== 'success') return { ...tested, chance: kill };

  const dice = chargeDice(field, soldier);
  const contact = reaches(dice, gapBetween(soldier, target));
  const faces = rollsFor(steps, 'charge').map(({ face }) => face);
  const rolled = `he rolls ${inchesText(totalOf(dice, faces))}`;
  const [victim] = steps.flatMap(({ event }) => (event.type === 'soldier-killed' ? event.data.soldier : []));
  if (victim === target.id) return { chance: kill, succeeds: true, text: `${rolled}, and kills him` };
  const [probability, text] =
    victim === undefined
      ? [tested.chance * (1 - contact), `${rolled}, and falls short`]
      : [tested.chance * contact - kill, `${rolled}, but the gurkha kills him`];
  return { chance: kill, succeeds: false, probability, text };
}

function followUps(attempt: Attempt, command: Activation): Trial[] {
  const { before, soldier, outcome } = attempt;
  const { field } = before.state;
  if (outcome === 'joker') return [];
  if (command.type === 'run')
    return rollTrials(attempt, 'run', field.rules.run[outcome], distance(soldier.at, rounded(command.to)));
  if (command.type !== 'shoot') return [];
  if (outcome === 'success') return woundTrials(attempt, soldierOf(before.state, command.target));
  const { pins } = weaponOf(field, soldier);
  return typeof pins === 'number' ? [] : rollTrials(attempt, 'pins', pins);
}

/** C13 and C24: dice succeed if they roll at least their average, or all that is of any use, if that is less. */
function rollTrials(
  { steps, soldier }: Attempt,
  purpose: 'run' | 'pins',
  dice: Dice,
  enough = Infinity,
): Trial[] {
  const rolls = rollsFor(steps, purpose);
  const wanted = Math.min(meanRoll(dice), enough);
  const chance = reaches(dice, wanted);
  if (!rolls[0] || chance === 1) return [];
  const total = totalOf(
    dice,
    rolls.map(({ face }) => face),
  );
  const succeeds = within(wanted, total);
  const amount = purpose === 'run' ? `${inchesText(total)} for his run` : counted(total, 'pin');
  const verdict = within(enough, total)
    ? 'enough to get there'
    : succeeds
      ? 'average or better'
      : wanted === enough
        ? 'too little to get there'
        : 'below average';
  const text = `${soldier.label} rolls ${amount} on ${diceText(dice)}, which is ${verdict}.`;
  return [trialOf({ seq: rolls[0].seq, side: soldier.side, kind: 'follow-up' }, chance, { succeeds, text })];
}

/** C25: the second card of a hit succeeds if the target dies. */
function woundTrials({ steps, soldier }: Attempt, target: Soldier): Trial[] {
  const woundOf = (card: Card): Outcome => {
    if (isJoker(card))
      return { succeeds: false, text: `A joker leaves ${target.label} unharmed by the hit.` };
    const succeeds = isRed(card) || valueOf(card) >= woundsToKill(target);
    return { succeeds, text: `The second card ${succeeds ? 'kills' : 'only wounds'} ${target.label}.` };
  };
  return flipsFor(steps, 'wound').flatMap(({ step: { seq, before }, card }) =>
    flipTrials(
      { seq, side: soldier.side, kind: 'follow-up' },
      remainingIn(before.decks, DECK),
      card,
      woundOf,
    ),
  );
}

/** C6: the initiative is one die, so it is one trial, which is the first side's. */
function initiativeTrials({ seq, before: { state }, event }: Step): Trial[] {
  if (event.type !== 'initiative-won') return [];
  const side = firstSide(state.field);
  const text = `The initiative in turn ${state.turn} goes to ${sideOf(state.field, event.data.side).name}.`;
  return [trialOf({ seq, side, kind: 'circumstance' }, 1 / 2, { succeeds: event.data.side === side, text })];
}
