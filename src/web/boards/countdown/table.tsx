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
import { PhaseTrack } from './phases.tsx';
import { formsOf, sceneOf, type Draft, type Point } from './scene.ts';
import { Soldiers } from './soldiers.tsx';
import { Piece, Surface } from './surface.tsx';

export function Table({ game, action, turn, children, afterOrders }: TableProps): VNode {
  const scene = sceneOf(game);
  const { scenario, state } = scene;
  const [zoomed, setZoomed] = useState(false);
  const [draft, setDraft] = useMoveDraft(game.id, turn);
  const amend = (change: Draft): void => setDraft({ ...draft, ...change });

  const { chosen, counter } = draft;
  const runner = formsOf(turn, 'run').find(({ soldier }) => soldier === chosen);
  const [placing] = formsOf(turn, 'place');
  const setCounter = (to: Point): void => amend({ counter: to, target: undefined });

  function onPoint(point: Point): void {
    if (placing) amend({ distance: Math.min(distance(placing.from, point), placing.maxDistance) });
    else if (runner) setCounter(point);
    else if (chosen !== undefined) amend({ deployed: new Map(draft.deployed).set(chosen, point) });
  }

  return (
    <>
      <div class="table-area">
        <PhaseTrack
          phase={state.turn > 0 ? state.phase : undefined}
          until={draft.until ?? state.standingPasses[0]?.until}
          turn={turn}
          onWait={(until) => setDraft({ until })}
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
          <Marks {...scene} action={action} turn={turn} draft={draft} />
          <Soldiers {...scene} turn={turn} draft={draft} amend={amend} />
          {runner && counter && (
            <Piece
              at={counter}
              look="counter"
              label={`Counter at ${pointText(counter)}. Arrow keys move it, and Tab leads to the order.`}
              onMove={setCounter}
            >
              <span class="chance">{inchesText(distance(runner.from, counter))}</span>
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
        {turn ? (
          <Orders {...scene} turn={turn} draft={draft} amend={amend} />
        ) : (
          game.status !== 'open' && <Forces {...scene} />
        )}
        {afterOrders}
      </section>
    </>
  );
}
