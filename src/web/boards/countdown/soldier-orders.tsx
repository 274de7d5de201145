import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Schemas } from '../../../client/index.ts';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { hasCode } from '../../parts/problem.ts';
import { capitalised, percent } from '../../parts/words.ts';
import type { Command } from '../board.ts';
import { OddsBar } from '../odds-bar.tsx';
import { useFirstCounter } from './first-counter.ts';
import { distance, inchesText, pointText } from './measure.ts';
import { useRefusal } from '../refusal.ts';
import {
  attacksOf,
  soldierNamed,
  type Attack,
  type Odds,
  type OrdersProps,
  type Point,
  type Soldier,
} from './scene.ts';
import { conditionOf } from './soldiers.tsx';

const SUITS = { any: '', black: ', black', spades: ', spades' };
const COVER = { open: 'in the open', partial: 'partly hidden', heavy: 'in heavy cover' };

function cardNeeded({ needs: { rank, suits, flips } }: Odds): string {
  if (rank === null) return 'No card is high enough';
  return `Needs ${rank === 'A' ? 'an ace' : `${rank} or higher`}${SUITS[suits]}${flips > 1 ? `, in ${flips} cards` : ''}`;
}

function circumstances({ needs: { cover, closest }, death }: Odds): string {
  if (cover === null) return `${percent(death)} to die`;
  return `${COVER[cover]}${closest ? '' : ', not closest'}`;
}

function AttackButton({ state, turn, attack: { command, odds } }: OrdersProps & { attack: Attack }): VNode {
  const target = soldierNamed(state, command.target);
  return (
    <button class="choice" disabled={turn.busy} onClick={() => turn.send(command)}>
      <span>
        {capitalised(command.type)} {target?.name}
      </span>
      <span>
        {percent(odds.kill)} <small>to kill</small>
      </span>
      <OddsBar chance={odds.kill} />
      <small>
        {cardNeeded(odds)} · {circumstances(odds)}
      </small>
    </button>
  );
}

type RunForm = Schemas['CountdownRunForm'];

function Run({ turn, draft: { counter }, amend, form }: OrdersProps & { form: RunForm }): VNode {
  const { soldier, from, rolls, odds } = form;
  const command: Command | undefined = counter && { type: 'run', soldier, to: counter };
  const refusal = useRefusal(turn, command);

  const isBlocked = (to: Point): Promise<boolean> =>
    turn.check({ type: 'run', soldier, to }).then(
      () => false,
      (error: unknown) => hasCode(error, 'path-blocked'),
    );
  const layRuler = useFirstCounter({ ...form, isBlocked }, counter, amend);

  const needs = `${cardNeeded(odds)}, or else he moves ${rolls.failure}″.`;
  if (!counter || !command) {
    return (
      <button class="choice" onClick={layRuler}>
        <span>Run…</span>
        <span>
          {percent(odds.success)} <small>to move {rolls.success}″</small>
        </span>
        <OddsBar chance={odds.success} />
        <small>{needs} Tap the table to lay the ruler.</small>
      </button>
    );
  }
  return (
    <>
      <div class="stack tight within-reach">
        <ErrorMessage error={refusal} />
        <div class="row">
          <button
            class="primary grow"
            disabled={turn.busy || refusal !== undefined}
            onClick={() => turn.send(command)}
          >
            Run {inchesText(distance(from, counter))}
          </button>
          <button onClick={() => amend({ counter: undefined })}>Clear</button>
        </div>
      </div>
      <p class="soft small">
        Towards {pointText(counter)}, with a {percent(odds.success)} chance of {rolls.success}″. {needs}
      </p>
    </>
  );
}

export function SoldierOrders(props: OrdersProps & { soldier: Soldier; form: RunForm }): VNode {
  const { turn, draft, amend, soldier } = props;
  const name = useRef<HTMLParagraphElement>(null);
  useEffect(() => name.current?.focus({ preventScroll: true }), [soldier.id, draft.target]);

  const buttonsFor = (type: 'shoot' | 'charge'): VNode[] =>
    attacksOf(turn, type, soldier.id)
      .filter(({ command }) => draft.target === undefined || command.target === draft.target)
      .map((attack) => <AttackButton key={attack.command.target} {...props} attack={attack} />);
  const [shots, charges] = [buttonsFor('shoot'), buttonsFor('charge')];
  const recoveries = turn.options.filter(
    ({ command }) => (command.type === 'unjam' || command.type === 'rally') && command.soldier === soldier.id,
  );

  return (
    <>
      <div class="row">
        <p class="grow" ref={name} tabIndex={-1}>
          <b>{soldier.name}</b> <span class="soft small">{conditionOf(soldier)}</span>
        </p>
        <button
          class="compact"
          onClick={() => amend({ chosen: undefined, target: undefined, counter: undefined })}
        >
          Back
        </button>
      </div>
      {recoveries.map(({ command }) => (
        <button key={command.type} disabled={turn.busy} onClick={() => turn.send(command)}>
          {capitalised(command.type)}
        </button>
      ))}
      {draft.target === undefined && <Run {...props} />}
      {!draft.counter && (
        <div class={draft.target === undefined ? 'stack tight' : 'stack tight within-reach'}>
          {shots.length > 0 ? shots : <p class="soft small">He has no shot.</p>}
        </div>
      )}
      {!draft.counter && charges.length > 0 && (
        <details open={draft.target !== undefined}>
          <summary>Charge</summary>
          <div class="stack tight">{charges}</div>
        </details>
      )}
    </>
  );
}
