import './countdown.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TableProps } from '../board.ts';
import { Forces } from './forces.tsx';
import { Ground, TerrainKey } from './ground.tsx';
import { Marks } from './marks.tsx';
import { distance, inchesText, pointText } from './measure.ts';
import { useMoveDraft } from './move-draft.ts';
import { Orders } from './orders.tsx';
import { PhaseTrack, waitsOf } from './phases.tsx';
import { useOpenPlan } from './plan/draft.ts';
import { PlanEditor } from './plan/editor.tsx';
import { PlanMarks } from './plan/marks.tsx';
import { formsOf, sceneOf, type Draft, type Point } from './scene.ts';
import { Soldiers } from './soldiers.tsx';
import { Piece, Surface } from './surface.tsx';

export function Table({
  game,
  action,
  turn: offered,
  planner,
  overlay,
  children,
  afterOrders,
}: TableProps): VNode {
  const scene = sceneOf(game);
  const { scenario, state } = scene;
  const [zoomed, setZoomed] = useState(false);
  const [move, setMove] = useMoveDraft(game.id, offered);
  // While a plan is open, the taps that would make a move make its next step.
  const plan = useOpenPlan(scene, planner);
  const turn = plan ? null : offered;
  const draft = plan?.taps ?? move;
  const amend = plan?.amend ?? ((change: Draft): void => setMove({ ...move, ...change }));

  const { chosen, counter } = draft;
  const runFrom = plan?.soldier?.at ?? formsOf(turn, 'run').find(({ soldier }) => soldier === chosen)?.from;
  const [placing] = formsOf(turn, 'place');
  const setCounter = (to: Point): void => amend({ counter: to, target: undefined });

  function onPoint(point: Point): void {
    if (placing) amend({ distance: Math.min(distance(placing.from, point), placing.maxDistance) });
    else if (runFrom) setCounter(point);
    else if (chosen !== undefined) amend({ deployed: new Map(draft.deployed).set(chosen, point) });
  }

  return (
    <>
      <div class="table-area">
        <PhaseTrack
          phase={state.turn > 0 ? state.phase : undefined}
          until={plan?.phase ?? draft.until ?? state.standingPasses[0]?.until}
          waits={plan?.phases ?? waitsOf(turn)}
          onWait={(until) => (plan ? amend({ until }) : setMove({ until }))}
        />
        <Surface
          table={scenario.table}
          zoomed={zoomed}
          onPoint={placing || chosen !== undefined ? onPoint : undefined}
        >
          <Ground
            scenario={scenario}
            holdings={state.holdings}
            ringRadius={state.holdingRange}
            showZones={state.turn === 0}
          />
          <Marks {...scene} action={plan ? [] : action} turn={turn} draft={draft} />
          {planner && <PlanMarks scene={scene} planner={planner} plan={plan} />}
          <Soldiers {...scene} turn={turn} draft={draft} amend={amend} tappable={plan?.tappable} />
          {overlay}
          {runFrom && counter && (
            <Piece
              at={counter}
              look="counter"
              label={`Counter at ${pointText(counter)}. Arrow keys move it, and Tab leads to the order.`}
              onMove={setCounter}
            >
              <span class="chance">{inchesText(distance(runFrom, counter))}</span>
            </Piece>
          )}
        </Surface>
        <div class="key">
          <TerrainKey scenario={scenario} />
          <span>{state.deck.remaining} cards</span>
          <button class="compact zoom" aria-pressed={zoomed} onClick={() => setZoomed(!zoomed)}>
            Zoom
          </button>
        </div>
      </div>
      <section class="orders panel stack" aria-label="Orders">
        {children}
        {plan ? (
          <PlanEditor scene={scene} seq={game.seq} plan={plan} />
        ) : turn ? (
          <Orders {...scene} turn={turn} draft={draft} amend={amend} />
        ) : (
          game.status !== 'open' && <Forces {...scene} />
        )}
        {afterOrders}
      </section>
    </>
  );
}
