import { cheapestFor } from '../bots/spending.ts';
import type { Command } from '../commands.ts';
import { candidates } from '../options/candidates.ts';
import { boostOf, paymentFor } from '../rules/hand.ts';
import { volleysOfStrike } from '../rules/mortar.ts';
import { routesOf } from '../rules/routes.ts';
import { referenceOf } from '../scenario/grid.ts';
import type { Position } from '../shapes.ts';
import { unitNamed, type State } from '../state.ts';
import { ENEMY } from '../unit.ts';

const ACTIONS = ['move', 'fire', 'dig-in', 'reload'];

/** The commands with the same key use up the same thing: one unit's action, or one kind of support. */
function resourceOf(command: Command): string {
  return 'unit' in command && ACTIONS.includes(command.type) ? `action ${command.unit}` : command.type;
}

/** True for a strike that would miss the enemy, a larger boost than a move needs, or a dearer card than is needed. */
function isWasteful(state: State, command: Command): boolean {
  if (command.type === 'mortar')
    return !volleysOfStrike(state, referenceOf(command.at)).some(
      ({ target }) => unitNamed(state, target).side === ENEMY,
    );
  const payment = paymentFor(command);
  if (!payment) return false;
  const needed = (card: (typeof state.hand)[number]): boolean => {
    if (command.type === 'fire') return boostOf(card) === boostOf(payment.card);
    if (command.type !== 'move') return true;
    return boostOf(card) >= (routesOf(state, unitNamed(state, command.unit)).get(command.to)?.length ?? 0);
  };
  return payment.card !== cheapestFor(state.rules, state.hand.filter(needed), payment.use);
}

/** What another unit could do is still open after this one has acted, so only the end of the turn gives it up. */
export function alternatives({ state }: Position, _side: string, command: Command): Command[] {
  const isRival = (other: Command): boolean =>
    command.type === 'end-turn' || resourceOf(other) === resourceOf(command);
  return candidates(state)
    .filter((other) => isRival(other) && !isWasteful(state, other))
    .sort((a, b) => Number(a.type === 'move') - Number(b.type === 'move'));
}
