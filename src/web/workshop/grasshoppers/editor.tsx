import './editor.css';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { terrainAt } from '../../boards/grasshoppers/mat.tsx';
import { scenarioOf, type Scenario } from '../../boards/grasshoppers/scene.ts';
import { StartingMap } from '../../boards/grasshoppers/starting-map.tsx';
import type { EditorProps } from '../editor.ts';
import { faultsAt } from '../faults.ts';
import {
  moved,
  occupantOf,
  painted,
  piecesOf,
  piecesOn,
  placed,
  pointerOf,
  removed,
  type Piece,
} from './edits.ts';
import { Forms } from './forms.tsx';
import { PieceForm } from './piece-forms.tsx';
import { Squares, type SquareLook } from './squares.tsx';
import { MOVE, Tools, type Tool } from './tools.tsx';

function nameOf(scenario: Scenario, { list, index }: Piece): string {
  return list === 'objectives'
    ? `objective worth ${scenario.objectives?.[index]?.points}`
    : `${list} unit ${scenario[list]?.[index]?.id}`;
}

export function Editor({ document, faults, change }: EditorProps): VNode {
  const scenario = scenarioOf(document);
  const [tool, setTool] = useState(MOVE);
  /** The selected piece's pointer. After an undo it may point at nothing. */
  const [selection, setSelection] = useState<string>();
  const held = useRef<Piece | undefined>(undefined);
  const selected = piecesOf(scenario).find((piece) => pointerOf(piece) === selection);
  const select = (piece: Piece | undefined): void => setSelection(piece && pointerOf(piece));

  function edit(edited: Scenario, gesture?: string): void {
    // Removing a piece renumbers the rest, so the selection would pass to another.
    if (piecesOf(edited).length < piecesOf(scenario).length) select(undefined);
    if (edited !== scenario) change(edited, gesture);
  }

  function press(square: string): void {
    const { paints, places } = tool;
    if (paints) return edit(painted(scenario, [square], paints));
    if (places) {
      const occupant = occupantOf(scenario, square, places);
      if (!occupant) edit(placed(scenario, places, square));
      return select(occupant ?? { list: places, index: scenario[places]?.length ?? 0, square });
    }
    if (selected && !occupantOf(scenario, square, selected.list)) {
      edit(moved(scenario, selected, square));
      return select(undefined);
    }
    // Pressing again goes on to the piece beneath, and then to none.
    const here = piecesOn(scenario, square);
    select(here[here.findIndex((piece) => pointerOf(piece) === selection) + 1]);
  }

  function topPiece(square: string): Piece | undefined {
    return selected?.square === square ? selected : piecesOn(scenario, square)[0];
  }

  function drag(squares: readonly string[], gesture: string): void {
    const [piece, to] = [held.current, squares.at(-1)];
    if (tool.paints) edit(painted(scenario, squares, tool.paints), gesture);
    else if (piece && to && !occupantOf(scenario, to, piece.list)) edit(moved(scenario, piece, to), gesture);
  }

  function remove(square: string): void {
    const piece = topPiece(square);
    if (piece) edit(removed(scenario, piece.list, piece.index));
  }

  function lookOf(square: string): SquareLook {
    const pieces = piecesOn(scenario, square);
    const listings = (scenario.terrain ?? []).flatMap(({ squares }, patch) =>
      squares.flatMap((each, index) => (each === square ? `/terrain/${patch}/squares/${index}` : [])),
    );
    return {
      label: [square, terrainAt(scenario, square), ...pieces.map((piece) => nameOf(scenario, piece))].join(
        ', ',
      ),
      faults: [...pieces.map(pointerOf), ...listings]
        .flatMap((at) => faultsAt(faults, at))
        .map(({ text }) => text),
      selected: selected?.square === square,
      draggable: tool.paints !== undefined || pieces.length > 0,
    };
  }

  function take(next: Tool): void {
    setTool(next);
    select(undefined);
  }

  const editing = { document: scenario, faults, change: edit };
  return (
    <div class="patrol-editor">
      <StartingMap scenario={scenario}>
        <Squares
          lookOf={lookOf}
          onPress={press}
          onGrab={(square) => (held.current = topPiece(square))}
          onDrag={drag}
          onDelete={remove}
        />
      </StartingMap>
      <div class="panel stack">
        <Tools scenario={scenario} tool={tool} onTool={take} />
        {selected && (
          <div class="patrol-selected" role="group" aria-label="The selected piece">
            <PieceForm key={selection} {...editing} piece={selected} />
          </div>
        )}
        <Forms {...editing} />
      </div>
    </div>
  );
}
