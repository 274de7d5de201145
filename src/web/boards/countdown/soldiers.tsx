import type { VNode } from 'preact';
import { sideClass } from '../../parts/side-mark.tsx';
import { counted, percent } from '../../parts/words.ts';
import type { Turn } from '../board.ts';
import { pointText } from './measure.ts';
import { attacksOf, formsOf, type OrdersProps, type Point, type Soldier, type Tappable } from './scene.ts';
import { Piece, useSpacing } from './surface.tsx';

/** "Rifleman 3" is R3, "Section leader" is SL, and "Evans" is Ev. */
export function initialsOf({ name }: Pick<Soldier, 'name'>): string {
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? [name];
  const [first = '', last] = words.length > 1 ? [words[0], words.at(-1)] : words;
  if (last === undefined) return [...first].slice(0, 2).join('');
  return `${[...first][0]}${/^\d\d$/.test(last) ? last : [...last][0]}`.toUpperCase();
}

export function conditionOf({ weaponId, traits, leeway, pins, wounds, jammed }: Soldier): string {
  return [
    weaponId,
    ...traits,
    leeway > 0 && `leeway ${leeway}`,
    pins > 0 && counted(pins, 'pin'),
    wounds > 0 && counted(wounds, 'wound'),
    jammed && 'jammed',
  ]
    .filter(Boolean)
    .join(', ');
}

interface Props extends Omit<OrdersProps, 'turn'> {
  readonly turn: Turn | null;
  /** The default is those whom the move allows. */
  readonly tappable?: Tappable | undefined;
}

function tappableIn(turn: Turn | null, chosen: string | undefined): Tappable {
  const attacks = [...attacksOf(turn, 'shoot', chosen), ...attacksOf(turn, 'charge', chosen)];
  return {
    ready: formsOf(turn, 'run').map(({ soldier }) => soldier),
    targets: attacks.map(({ command }) => command.target),
  };
}

export function Soldiers({ scenario, state, turn, draft, amend, tappable }: Props): VNode {
  const deployable = formsOf(turn, 'deploy').flatMap(({ soldiers }) => soldiers);
  const { ready, targets } = tappable ?? tappableIn(turn, draft.chosen);
  const shots = attacksOf(turn, 'shoot', draft.chosen);

  const standing = state.soldiers
    .filter(({ alive }) => alive)
    .map(({ id, at }) => ({ id, at: draft.deployed?.get(id) ?? at }));
  // A soldier who is being deployed goes first, so that he stays under the finger.
  const dragged = ({ id }: { id: string }): number =>
    Number(id === draft.chosen && !!draft.deployed?.has(id));
  const { places, crowded } = useSpacing(standing.toSorted((a, b) => dragged(b) - dragged(a)));

  function choiceOf(id: string): (() => void) | undefined {
    if (deployable.includes(id)) return () => amend({ chosen: id });
    if (ready.includes(id))
      return () =>
        amend({ chosen: id === draft.chosen ? undefined : id, target: undefined, counter: undefined });
    if (targets.includes(id))
      return () => amend({ target: id === draft.target ? undefined : id, counter: undefined });
    return undefined;
  }

  return (
    <>
      {state.soldiers.map((soldier) => {
        const { id, label, alive, activated, pins, wounds, jammed } = soldier;
        const at = draft.deployed?.get(id) ?? soldier.at;
        const side = sideClass(scenario.sides.findIndex((each) => each.id === soldier.side));
        if (!alive) return <Piece key={id} at={at} look={`fallen ${side}`} label={`${label}, dead`} />;

        const shot = shots.find(({ command }) => command.target === id);
        const deploy = (to: Point): void =>
          amend({ chosen: id, deployed: new Map(draft.deployed).set(id, to) });
        return (
          <Piece
            key={id}
            at={at}
            drawnAt={places.get(id)}
            look={[
              'soldier',
              side,
              activated && 'spent',
              ready.includes(id) && 'ready',
              [draft.chosen, draft.target].includes(id) && 'chosen',
            ]
              .filter(Boolean)
              .join(' ')}
            label={`${label} at ${pointText(at)}: ${conditionOf(soldier)}${activated ? ', has acted' : ''}`}
            onChoose={choiceOf(id)}
            onMove={deployable.includes(id) ? deploy : undefined}
          >
            {initialsOf(soldier)}
            {pins + wounds > 0 && <span class="pins">{pins + wounds}</span>}
            {jammed && <span class="jam">!</span>}
            {shot && (
              <span class={crowded.has(id) ? 'chance on-counter' : 'chance'}>{percent(shot.odds.kill)}</span>
            )}
          </Piece>
        );
      })}
    </>
  );
}
