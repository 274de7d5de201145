import './grasshoppers.css';
import type { VNode } from 'preact';
import { useDraft } from '../../parts/draft.ts';
import { SideMark } from '../../parts/side-mark.tsx';
import { counted } from '../../parts/words.ts';
import type { TableProps } from '../board.ts';
import { choicesOf, type Draft } from './choices.ts';
import { Field } from './field.tsx';
import { TerrainKey } from './mat.tsx';
import { Hand, Orders } from './orders.tsx';
import { sceneOf, type Scene } from './scene.ts';
import { conditionOf, sideIndex } from './units.tsx';

function Muster({ state: { units, reserves, fireMissions } }: Scene): VNode {
  return (
    <div class="stack tight small" role="group" aria-label="The forces" tabIndex={0}>
      <h3>On the table</h3>
      <ul class="plain">
        {units.map((unit) => (
          <li key={unit.id}>
            <SideMark index={sideIndex(unit)} /> {unit.id} <span class="soft">{conditionOf(unit)}</span>
          </li>
        ))}
      </ul>
      <p class="soft">
        In reserve: {reserves.map(({ id }) => id).join(', ') || 'nobody'}.{' '}
        {counted(fireMissions, 'fire mission')} left.
      </p>
    </div>
  );
}

export function Table({ game, action, turn, overlay, children, afterOrders }: TableProps): VNode {
  const scene = sceneOf(game);
  const [draft, setDraft] = useDraft<Draft>(turn?.seq, {});
  const choices = choicesOf(scene, turn, draft);
  const amend = (change: Draft): void =>
    setDraft({ ...draft, aim: undefined, inspected: undefined, ...change });
  const ranged = scene.state.units.find(({ id }) => id === (draft.inspected ?? choices.unit));
  const shared = { ...scene, choices, draft, amend };

  function onSquare(square: string): void {
    const option = choices.bySquare.get(square);
    const unit = scene.state.units.find((each) => each.square === square);
    // The mortar can be called on almost any square, one's own included, so a tap only aims it.
    if (option?.command.type === 'mortar') amend({ aim: square });
    else if (option && !turn?.busy) turn?.send(option.command);
    else if (unit && choices.ready.includes(unit.id)) amend({ unit: unit.id });
    else amend({ inspected: unit?.id, aim: draft.card && square });
  }

  return (
    <>
      <div class="table-area">
        <Field
          {...scene}
          action={action}
          choices={choices}
          aim={choices.bySquare.has(draft.aim ?? '') ? draft.aim : undefined}
          ranged={ranged}
          overlay={overlay}
          onSquare={onSquare}
        />
        <div class="key">
          <TerrainKey scenario={scene.scenario} />
          <span>{scene.state.combatDeck.remaining} combat cards</span>
          {ranged && (
            <span class="range-key">
              {ranged.id}: range {ranged.range}
            </span>
          )}
        </div>
      </div>
      <section class="orders panel stack" aria-label="Orders">
        {children}
        {turn ? <Orders {...shared} turn={turn} /> : <Hand {...shared} turn={null} />}
        {afterOrders}
        <Muster {...scene} />
      </section>
    </>
  );
}
