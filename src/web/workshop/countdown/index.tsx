import './drawing.css';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Ground } from '../../boards/countdown/ground.tsx';
import { scenarioOf, type Scenario } from '../../boards/countdown/scene.ts';
import { Surface } from '../../boards/countdown/surface.tsx';
import { Checkbox } from '../../parts/field.tsx';
import type { EditorProps, GameEditor } from '../editor.ts';
import { usePhotograph } from '../photographs.ts';
import { Inspector } from './forms/inspector.tsx';
import { MirrorDialog } from './forms/mirror.tsx';
import { hasOutline, piecesOf } from './layout/pieces.ts';
import { BLANK } from './layout/stock.ts';
import { KEYS } from './map/keys.ts';
import { MapLayer } from './map/map.tsx';
import { Palette } from './palette.tsx';
import { PhotoDialog } from './photo/dialog.tsx';
import { hintFor, SELECT, type Drawing, type Selection, type Tool } from './tools.ts';

function useDrawing(document: Scenario, change: Drawing['change'], step: number): Drawing {
  const [tool, setTool] = useState<Tool>(SELECT);
  const [selection, setSelection] = useState<Selection>({ pointers: [] });
  const pieces = useMemo(() => piecesOf(document), [document]);
  const selected = pieces.filter(({ pointer }) => selection.pointers.includes(pointer));
  const outlined = selected.length === 1 ? selected.find(hasOutline) : undefined;
  const corner =
    outlined && selection.corner !== undefined
      ? Math.min(selection.corner, outlined.points.length - 1)
      : undefined;
  const select: Drawing['select'] = (chosen, corner) =>
    setSelection({ pointers: chosen.map(({ pointer }) => pointer), corner });

  function add(next: Scenario): void {
    change(next);
    select(piecesOf(next).filter(({ pointer }) => !pieces.some((old) => old.pointer === pointer)));
    setTool(SELECT);
  }

  return { document, pieces, selected, outlined, corner, tool, step, select, setTool, change, add };
}

function Editor({ faults, change, ...props }: EditorProps): VNode {
  const document = scenarioOf(props.document);
  const [snapping, setSnapping] = useState(true);
  const [zoomed, setZoomed] = useState(false);
  const [dialog, setDialog] = useState<'Mirror' | 'Photo'>();
  const [photograph, keepPhotograph] = usePhotograph();
  const [tracing, setTracing] = useState(true);
  const drawing = useDrawing(document, change, snapping ? 0.5 : 0.1);
  const map = useRef<HTMLDivElement>(null);
  const close = (): void => setDialog(undefined);

  function take(tool: Tool): void {
    drawing.setTool(tool);
    drawing.select([]);
    map.current?.focus({ preventScroll: true });
  }

  return (
    <div class="drawing">
      <Palette
        tool={drawing.tool}
        zoomed={zoomed}
        onTool={take}
        onZoom={() => setZoomed(!zoomed)}
        onDialog={setDialog}
      />
      <div class="drawing-table" data-press="repeatable">
        <p id="drawing-hint" role="status">
          {drawing.selected.length === 1 && <b>{drawing.selected[0]?.name}. </b>}
          {hintFor(drawing)}
        </p>
        <Surface table={document.table} zoomed={zoomed} onPoint={undefined}>
          {photograph && tracing && (
            <img class="tracing" src={photograph} alt="Your photograph, squared up" />
          )}
          <Ground scenario={document} ringRadius={document.houseRules?.holdingRange ?? 3} showZones />
          <MapLayer drawing={drawing} faults={faults} mapRef={map} />
        </Surface>
        <div class="row small drawing-options">
          <Checkbox label="Snap to half inches" value={snapping} onChange={setSnapping} />
          {photograph && <Checkbox label="Show the photograph" value={tracing} onChange={setTracing} />}
        </div>
      </div>
      <div class="panel stack inspector">
        <Inspector drawing={drawing} />
        <details>
          <summary>Keys on the table</summary>
          <dl class="keys">
            {KEYS.flatMap(([keys, effect]) => [<dt key={keys}>{keys}</dt>, <dd key={effect}>{effect}</dd>])}
          </dl>
        </details>
      </div>
      {dialog === 'Mirror' && <MirrorDialog drawing={drawing} onClose={close} />}
      {dialog === 'Photo' && (
        <PhotoDialog
          hasOne={photograph !== undefined}
          onKeep={(picture) => keepPhotograph(picture).then(() => setTracing(true))}
          onClose={close}
        />
      )}
    </div>
  );
}

export const countdownEditor: GameEditor = { ruleset: 'countdown', blank: BLANK, Editor };
