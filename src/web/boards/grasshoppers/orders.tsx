import type { VNode } from 'preact';
import type { Schemas } from '../../../client/index.ts';
import { Card } from '../../parts/card.tsx';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { percent } from '../../parts/words.ts';
import type { Command, Turn } from '../board.ts';
import { OddsBar } from '../odds-bar.tsx';
import { useRefusal } from '../refusal.ts';
import {
  casualtiesOf,
  chanceOfAny,
  orderText,
  purposesOf,
  unofferedAt,
  type Choices,
  type Draft,
} from './choices.ts';
import { SQUAD, type Scene } from './scene.ts';
import { conditionOf } from './units.tsx';

interface Props extends Scene {
  readonly turn: Turn;
  readonly choices: Choices;
  readonly draft: Draft;
  readonly amend: (change: Draft) => void;
}

export function Hand({
  state: { hand, handSize },
  turn,
  draft,
  amend,
}: Omit<Props, 'turn'> & { turn: Turn | null }): VNode | null {
  if (handSize === 0) return null;
  return (
    <div class="hand" role="group" aria-label="The hand">
      {(hand ?? Array.from({ length: handSize }, () => null)).map((card, index) => {
        const purposes = card === null ? [] : purposesOf(turn, card);
        const chosen = card === draft.card;
        return (
          <button
            key={card ?? index}
            disabled={purposes.length === 0}
            aria-pressed={chosen}
            onClick={() => amend({ card: chosen || card === null ? undefined : card })}
          >
            <Card card={card} />
            {purposes.map((purpose) => (
              <small key={purpose}>{purpose}</small>
            ))}
          </button>
        );
      })}
    </div>
  );
}

function Volley({ turn, option }: { turn: Turn; option: Schemas['Option'] }): VNode | null {
  const casualties = casualtiesOf(option);
  if (!casualties) return null;
  const likely = casualties.flatMap((chance, men) =>
    men > 0 && chance >= 0.005 ? `${men}: ${percent(chance)}` : [],
  );
  return (
    <button class="choice" disabled={turn.busy} onClick={() => turn.send(option.command)}>
      <span>{orderText(option.command)}</span>
      <span>
        {percent(chanceOfAny(casualties))} <small>to kill</small>
      </span>
      <OddsBar chance={chanceOfAny(casualties)} />
      {likely.length > 0 && <small>Men killed · {likely.join(' · ')}</small>}
    </button>
  );
}

function Tabs({
  label,
  items,
  chosen,
  onChoose,
}: {
  label: string;
  items: readonly string[];
  chosen: string | undefined;
  onChoose: (item: string) => void;
}): VNode {
  return (
    <div class="row picks" role="group" aria-label={label}>
      {items.map((item) => (
        <button key={item} class="compact" aria-pressed={item === chosen} onClick={() => onChoose(item)}>
          {item}
        </button>
      ))}
    </div>
  );
}

/** Confirms the mortar's aim, and names the squad's own units that it would hit. */
function Strike({ state, turn, amend, aim, command }: Props & { aim: string; command: Command }): VNode {
  const exposed = state.units.filter(({ side, exposedTo }) => side === SQUAD && exposedTo.includes(aim));
  return (
    <>
      {exposed.length > 0 && (
        <p class="error-message" role="alert">
          This also shells your own {exposed.map(({ id }) => id).join(' and ')}.
        </p>
      )}
      <div class="row">
        <button class="primary grow" disabled={turn.busy} onClick={() => turn.send(command)}>
          Shell {aim}
        </button>
        <button onClick={() => amend({ aim: undefined })}>Clear</button>
      </div>
    </>
  );
}

/** The orders that need no square. */
function DirectOrders({ turn, choices }: Props): VNode {
  return (
    <>
      {choices.direct.map(({ command }) => (
        <button key={orderText(command)} disabled={turn.busy} onClick={() => turn.send(command)}>
          {orderText(command)}
        </button>
      ))}
    </>
  );
}

/** What can be done with the card that is picked. */
function CardOrders(props: Props): VNode {
  const { turn, choices, draft, amend } = props;
  const refusal = useRefusal(turn, unofferedAt(choices, draft.aim));
  const strike = draft.aim === undefined ? undefined : choices.bySquare.get(draft.aim);
  return (
    <div class="stack tight within-reach">
      <ErrorMessage error={refusal} />
      {draft.aim !== undefined && strike ? (
        <Strike {...props} aim={draft.aim} command={strike.command} />
      ) : (
        choices.uses.length > 0 && (
          <Tabs
            label="Uses of the card"
            items={choices.uses}
            chosen={choices.use}
            onChoose={(use) => amend({ use })}
          />
        )
      )}
      <DirectOrders {...props} />
    </div>
  );
}

function advice({ choices, draft }: Props): string {
  if (choices.bySquare.size > 0)
    return draft.card
      ? 'Pick a marked square to spend the card.'
      : 'Pick a marked square to move or fire. Pick a card first to spend it.';
  if (draft.card) return 'Spend the card, or pick it again to put it back.';
  return choices.ready.length > 0
    ? 'This unit can neither move nor fire.'
    : 'Every unit has acted. Spend a card, or end the turn.';
}

export function Orders(props: Props): VNode {
  const { state, turn, choices, draft, amend } = props;
  if (turn.options.some(({ command }) => command.type === 'deploy')) {
    return (
      <>
        <p>
          Score {props.scenario.par} in {state.lastTurn} turns to win. The cards decide where the enemy is,
          and what he does.
        </p>
        <button class="primary" disabled={turn.busy} onClick={() => turn.send({ type: 'deploy' })}>
          Move out
        </button>
      </>
    );
  }
  const unit = state.units.find(({ id }) => id === choices.unit);
  return (
    <>
      <Hand {...props} />
      {draft.card && <CardOrders {...props} />}
      <p role="status">{advice(props)}</p>
      {state.fireMissions === 0 && state.hand?.some((card) => card.endsWith('S')) && (
        <p class="soft small">A spade cannot call the mortar, since no fire mission is left.</p>
      )}
      {choices.ready.length > 1 && (
        <Tabs
          label="Units that can act"
          items={choices.ready}
          chosen={choices.unit}
          onChoose={(id) => amend({ unit: id })}
        />
      )}
      {unit && (
        <p class="small">
          <b>{unit.id}</b>{' '}
          <span class="soft">
            {conditionOf(unit)}. Fires {unit.fireCards} cards, and defends with {unit.defenceCards}.
          </span>
        </p>
      )}
      {[...choices.bySquare].map(([square, option]) => (
        <Volley key={square} turn={turn} option={option} />
      ))}
      {!draft.card && <DirectOrders {...props} />}
      <button
        class={choices.ready.length === 0 ? 'end-turn primary' : 'end-turn'}
        disabled={turn.busy}
        onClick={() => turn.send({ type: 'end-turn' })}
      >
        End the turn
      </button>
    </>
  );
}
