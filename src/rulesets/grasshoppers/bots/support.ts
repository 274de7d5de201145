import type { Card } from '../../../engine/chance/cards.ts';
import { bestOf } from '../../../engine/simulation/best.ts';
import { cardsFor, worthOf } from '../rules/hand.ts';
import { fallOfShot, isSpotted, volleysOfStrike } from '../rules/mortar.ts';
import { LANES, referenceOf, SIZE, SQUARES, type GridReference } from '../scenario/grid.ts';
import { profileNamed, type Profile } from '../scenario/scenario.ts';
import { isFree, unitNamed } from '../state.ts';
import { freshUnit, menLostBy, SQUAD } from '../unit.ts';
import type { Outlook } from './outlook.ts';
import { Planner, type Plan } from './plans.ts';
import { cheapestFor, costOf, Spending } from './spending.ts';
import { WEIGHTS } from './weights.ts';

function strengthOf({ men, fireRate, hitOn, range, defence }: Profile): number {
  return fireRate * (15 - hitOn) * Math.min(range + 1, SIZE) * Math.sqrt(men * (defence + 1));
}

/** The strongest reserve, on the square where it can do most. */
export function reinforcement(outlook: Outlook): Plan | undefined {
  const { state } = outlook;
  const card = cheapestFor(state.rules, state.hand, 'reinforce');
  const reserve = bestOf(state.reserves, ({ profile }) => strengthOf(profileNamed(state.scenario, profile)));
  if (!card || !reserve) return undefined;

  const profile = profileNamed(state.scenario, reserve.profile);
  const planner = new Planner(outlook, freshUnit(reserve.id, SQUAD, profile, 'A1'));
  const spending = new Spending(
    state.rules,
    state.hand.filter((other) => other !== card),
  );
  const plans = SQUARES.slice(0, SIZE)
    .filter((square) => isFree(state, square))
    .map((to): Plan => {
      const worth = planner.worthOfArrival(to, spending);
      const gain = worth + WEIGHTS.reservePerTurn * outlook.turnsLeft;
      return { command: { type: 'reinforce', reserve: reserve.id, to, card }, gain };
    });
  return bestOf(plans, ({ gain }) => gain, 0);
}

/** A man back never costs points, so the only question is which unit is nearest to being lost. */
export function firstAid({ state, squad }: Outlook): Plan['command'] | undefined {
  const card = cheapestFor(state.rules, state.hand, 'medic');
  const unit = bestOf(
    squad.filter((each) => menLostBy(each) > 0),
    ({ men }) => -men,
  );
  return card && unit && { type: 'medic', unit: unit.id, card };
}

/** The best strike, counting each card that would scatter it, against keeping the fire mission. */
export function fireMission(outlook: Outlook): Plan | undefined {
  const { state, turnsLeft } = outlook;
  const card = bestOf(cardsFor(state.rules, state.hand, 'mortar'), (spade) => worthOf(spade) - costOf(spade));
  if (!card || state.fireMissions === 0) return undefined;

  const worthAt = strikeWorths(outlook);
  const spotted = SQUARES.filter((square) => isSpotted(state, square));
  const at = bestOf(spotted, (square) => worthAt(referenceOf(square)));
  if (!at) return undefined;

  const deck = outlook.deck.length > 0 ? outlook.deck : state.rules.fullDeck;
  const worthOn = (flipped: Card): number => worthAt(fallOfShot(at, card, flipped));
  const worth = deck.reduce((sum, flipped) => sum + worthOn(flipped), 0) / deck.length;
  const kept = WEIGHTS.fireMission * Math.min(1, turnsLeft / (3 * state.fireMissions));
  return { command: { type: 'mortar', at, card }, gain: worth - kept - costOf(card) };
}

function strikeWorths(outlook: Outlook): (place: GridReference | undefined) => number {
  const { state } = outlook;
  const threats = new Map(outlook.enemies.map((enemy) => [enemy, outlook.threatOf(enemy)]));
  const known = new Map<number, number>();
  const weigh = (place: GridReference): number =>
    volleysOfStrike(state, place).reduce((sum, volley) => {
      const unit = unitNamed(state, volley.target);
      const threat = threats.get(unit);
      return threat === undefined
        ? sum - outlook.lossBy(state.rules.fullDeck, volley, unit)
        : sum + outlook.gainBy(state.rules.fullDeck, volley, unit, threat);
    }, 0);
  return (place) => {
    if (!place) return 0;
    const key = place.row * LANES.length + LANES.indexOf(place.lane);
    const worth = known.get(key) ?? weigh(place);
    known.set(key, worth);
    return worth;
  };
}
